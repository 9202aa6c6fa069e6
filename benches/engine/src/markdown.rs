//! Tables, printed a row at a time, and the figures in them. NaN means "not measured".

pub const ABSENT: &str = "-";

pub fn begin_table(title: &str, note: &str, columns: &[&str]) {
    println!("\n### {title}\n\n{note}\n\n| {} |", columns.join(" | "));
    println!("|{}", "---|".repeat(columns.len()));
}

pub fn row(cells: &[String]) {
    println!("| {} |", cells.join(" | "));
}

pub fn time(seconds: f64) -> String {
    match seconds {
        ..1e-3 => figure(seconds * 1e6, " µs"),
        ..1.0 => figure(seconds * 1e3, " ms"),
        _ => figure(seconds, " s"),
    }
}

/// About three significant digits.
pub fn figure(value: f64, unit: &str) -> String {
    match value {
        ..10.0 => format!("{value:.2}{unit}"),
        ..100.0 => format!("{value:.1}{unit}"),
        100.0.. => format!("{value:.0}{unit}"),
        _ => ABSENT.into(),
    }
}

/// A target, with whether `achieved` reaches `floor`.
pub fn at_least(target: &str, achieved: f64, floor: f64) -> String {
    match achieved.partial_cmp(&floor) {
        Some(order) if order.is_ge() => format!("{target}: met"),
        Some(_) => format!("{target}: **missed**"),
        None => format!("{target}: not measured"),
    }
}

pub fn at_most(target: &str, achieved: f64, ceiling: f64) -> String {
    at_least(target, -achieved, -ceiling)
}
