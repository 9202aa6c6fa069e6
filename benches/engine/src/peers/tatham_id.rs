//! The masked game IDs that Tatham's Mines prints, as in `9x9:7,8,mc0d6254bc6da9d1f40490`.

use clearwater_board::{Layout, Size};
use sha1_smol::Sha1;

pub fn layout(id: &str) -> Option<Layout> {
    let (size, description) = id.split_once(':')?;
    let (width, height) = size.split_once('x')?;
    let size = Size::new(width.parse().ok()?, height.parse().ok()?).ok()?;
    let (_start, digits) = description.split_once('m')?;
    let bits = size.area() as usize;
    if digits.len() != bits.div_ceil(4) {
        return None;
    }
    let mut bitmap = hex::decode(format!("{digits}{}", "0".repeat(digits.len() % 2))).ok()?;
    unmask(&mut bitmap, bits);
    let mines = (0..bits).filter(|index| bitmap[index / 8] & (0x80 >> (index % 8)) != 0);
    Some(Layout::from_mines(size, mines.map(|index| size.cell_at(index))))
}

/// Each half of the bitmap is masked by a stream made from the other.
fn unmask(bitmap: &mut [u8], bits: usize) {
    let filler_bits = bitmap.len() * 8 - bits;
    let (first, second) = bitmap.split_at_mut(bitmap.len() / 2);
    xor_with_stream(second, first);
    second[second.len() - 1] &= 0xff << filler_bits;
    xor_with_stream(first, second);
}

fn xor_with_stream(bytes: &mut [u8], key: &[u8]) {
    let keyed = Sha1::from(key);
    let stream = (0_u32..).flat_map(|counter| {
        let mut hash = keyed.clone();
        hash.update(counter.to_string().as_bytes());
        hash.digest().bytes()
    });
    bytes.iter_mut().zip(stream).for_each(|(byte, mask)| *byte ^= mask);
}

#[cfg(test)]
mod tests {
    #[test]
    fn unmasks_a_known_game() {
        let layout = super::layout("9x9:7,8,mc0d6254bc6da9d1f40490").unwrap();
        let mines: Vec<_> = layout.mines().map(|mine| mine.to_string()).collect();
        assert_eq!(mines.join(" "), "2,0 5,0 1,2 5,2 7,3 3,5 0,6 2,6 4,6 5,7");
    }
}
