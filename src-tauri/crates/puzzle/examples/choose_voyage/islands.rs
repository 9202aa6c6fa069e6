use clearwater_puzzle::Twist::{self, *};

pub struct Island {
    pub name: &'static str,
    /// The picture of its last puzzle.
    pub emblem: &'static str,
    /// Shapes and rules, which share its stages evenly and in order.
    pub stages: &'static [(&'static str, &'static [Twist])],
}

const fn island(
    name: &'static str,
    emblem: &'static str,
    stages: &'static [(&'static str, &'static [Twist])],
) -> Island {
    Island { name, emblem, stages }
}

#[rustfmt::skip]
pub const ISLANDS: [Island; 14] = [
    island("harbour", "ship", &[("squares", &[])]),
    island("mist", "whale", &[("squares", &[Hidden])]),
    island("lighthouse", "lighthouse", &[("squares", &[Lines]), ("squares", &[Hidden, Lines])]),
    island("reef", "coral", &[("squares", &[Regions]), ("squares", &[Hidden, Regions])]),
    island("honeycomb", "hive", &[("hexagons", &[]), ("hexagons", &[Hidden]), ("hexagons", &[Hidden, Lines])]),
    island("pearls", "oyster", &[("squares", &[Runs]), ("hexagons", &[Hidden, Runs]), ("hexagons", &[Hidden, Lines, Runs])]),
    island("compass", "compass", &[("squares", &[Cross]), ("squares", &[Hidden, Cross])]),
    island("smugglers", "skull", &[("squares", &[Liar]), ("hexagons", &[Liar]), ("squares", &[Liar])]),
    island("twins", "twins", &[("squares", &[Double]), ("squares", &[Hidden, Double]), ("squares", &[Regions, Double])]),
    island("quay", "anchor", &[("squares", &[Quad]), ("squares", &[Hidden, Quad])]),
    island("trident", "trident", &[("squares", &[Triplet]), ("squares", &[Hidden, Triplet])]),
    island("mosaic", "sun", &[
        ("cairo", &[]), ("octagons", &[]), ("triangles", &[Lines]), ("kagome", &[]), ("knight", &[]),
        ("cairo", &[Hidden, Regions]), ("florets", &[Regions]), ("octagons", &[Hidden, Lines]),
        ("kagome", &[Hidden, Regions]), ("penrose", &[Hidden, Regions]),
    ]),
    island("storm", "cloud", &[
        ("squares", &[Lines, Regions]), ("squares", &[Cross, Quad]), ("squares", &[Lines, Double]),
        ("squares", &[Liar, Triplet]), ("hexagons", &[Regions, Runs]), ("squares", &[Cross, Liar]),
        ("squares", &[Runs, Quad]), ("squares", &[Cross, Double]), ("squares", &[Liar, Quad]),
        ("squares", &[Lines, Triplet]),
    ]),
    island("horizon", "atoll", &[
        ("squares", &[Hidden, Quad, Triplet]), ("hexagons", &[Hidden, Regions, Double]),
        ("squares", &[Hidden, Lines, Cross]), ("squares", &[Regions, Liar, Quad]),
        ("hexagons", &[Lines, Runs, Liar]), ("squares", &[Hidden, Cross, Triplet]),
        ("squares", &[Hidden, Liar, Double]), ("squares", &[Hidden, Runs, Quad]),
        ("squares", &[Regions, Cross, Liar, Triplet]), ("hexagons", &[Hidden, Lines, Regions, Runs]),
    ]),
];
