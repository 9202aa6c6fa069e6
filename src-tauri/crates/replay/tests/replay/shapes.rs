use clearwater_board::{Cell, Level, Shape, Tile, View};
use clearwater_replay::{
    Document, Figures, Format, Piece, Recording, Stamp, WriteError, greedy_zini, read_bytes,
};

use crate::random_game::random_game_on;

fn games() -> impl Iterator<Item = Recording> {
    let on = |shape| (0..6).map(move |seed| random_game_on(shape, seed, seed % 2 == 0));
    Shape::all_with_wrapped().flat_map(on)
}

fn through_code(document: &Document) -> Document {
    read_bytes(&Format::Code.write(document).unwrap()).unwrap()
}

#[test]
fn a_packed_game_and_its_pieces_keep_their_shape() {
    for mut game in games() {
        game.options.auto_flag = game.events.len() % 2 == 0;
        assert_eq!(Recording::unpack(&game.pack()).as_ref(), Ok(&game));

        let mut start = game.clone();
        let events = start.events.split_off(1);
        let layout = Some(game.layout.clone());
        let piece = Piece { follows: Stamp::of(&start.events), events, layout };
        assert!(start.add_pieces(&[piece.pack()]));
        assert_eq!(start, game);
    }
}

#[test]
fn a_share_code_keeps_the_shape() {
    for replay in games().map(Document::Replay) {
        assert_eq!(through_code(&replay).board(), replay.board());
        let position = Document::Position { view: replay.view(), layout: None };
        assert_eq!(through_code(&position), position);
    }
    let mut view = View::covered(Level::presets("triangles".parse().unwrap())[1]);
    view.set_tile(Cell::new(4, 4), Tile::Open(12));
    let position = Document::Position { view, layout: None };
    assert_eq!(through_code(&position), position);
}

#[test]
fn the_codes_of_plain_boards_are_those_of_1_0_0() {
    let code = |text: &[u8]| Format::Code.write(&read_bytes(text).unwrap()).unwrap();
    assert_eq!(
        code(b"9x9:7,8,u24001100200082a008000"),
        b"CW1-PCOGHYHEMRSOPYCWMEIGIUDANBNMBQOAAAAAVPYBVU"
    );
    assert_eq!(code(b"2x1x1\n1H"), b"CW1-PCOGGZDCMRSDFVADAAALSADH");
}

#[test]
fn other_formats_refuse_a_shape() {
    for game in games().filter(|game| !game.layout.size().shape().is_plain()) {
        let replay = Document::Replay(game);
        for format in [Format::Evf, Format::Rawvf, Format::Mbf, Format::Mine, Format::Tatham] {
            assert_eq!(format.write(&replay), Err(WriteError::NeedsSquares));
        }
    }
}

#[test]
fn zini_is_at_most_3bv_on_every_shape() {
    for game in games() {
        assert!((1..=Figures::of(&game).bbbv).contains(&greedy_zini(&game.layout)));
    }
}
