use std::path::Path;

use clearwater_board::Shape;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Document, ReadError, Recording, WriteError,
    formats::{avf, code, decode, evf, mbf, mine, mvf, rawvf, rmv, tatham},
};

/// Holds about ten hours of play in the wordiest format.
pub const MAX_FILE_BYTES: usize = 32 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Format {
    Avf,
    Rmv,
    Mvf,
    Evf,
    Rawvf,
    Mbf,
    Mine,
    /// A game ID or a saved game of Simon Tatham's Mines.
    Tatham,
    /// Clearwater's share code.
    Code,
}

impl Format {
    /// A format's first extension is the one written.
    pub const EXTENSIONS: [(&str, Self); 10] = [
        ("avf", Self::Avf),
        ("rmv", Self::Rmv),
        ("mvf", Self::Mvf),
        ("evf", Self::Evf),
        ("rawvf", Self::Rawvf),
        ("mbf", Self::Mbf),
        ("abf", Self::Mbf),
        ("mine", Self::Mine),
        ("txt", Self::Tatham),
        ("sav", Self::Tatham),
    ];

    pub fn of_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        let mut known = Self::EXTENSIONS.into_iter();
        known.find(|(name, _)| extension.eq_ignore_ascii_case(name)).map(|(_, format)| format)
    }

    /// A Tatham game is written as an ID, never as a `.sav`.
    pub fn to_write(path: &Path) -> Option<Self> {
        Self::of_path(path)
            .filter(|_| path.extension().is_some_and(|it| !it.eq_ignore_ascii_case("sav")))
    }

    pub fn extension(self) -> &'static str {
        let mut known = Self::EXTENSIONS.into_iter();
        known.find(|&(_, format)| format == self).map_or("txt", |(name, _)| name)
    }

    pub fn holds_replays(self) -> bool {
        matches!(self, Self::Avf | Self::Rmv | Self::Mvf | Self::Evf | Self::Rawvf)
    }

    pub fn holds(self, shape: Shape) -> bool {
        shape.is_plain() || self == Self::Code
    }

    /// Every reader comes through here, so none gives a board that cannot be played.
    pub fn read(self, bytes: &[u8]) -> Result<Document, ReadError> {
        check_length(bytes)?;
        let replay = |mut recording: Recording| {
            recording.order_times();
            Document::Replay(recording)
        };
        let document = match self {
            Self::Avf => replay(avf::read(bytes)?),
            Self::Rmv => replay(rmv::read(bytes)?),
            Self::Mvf => replay(mvf::read(bytes)?),
            Self::Evf => replay(evf::read(bytes)?),
            Self::Rawvf => replay(rawvf::read(&decode(bytes))?),
            Self::Mbf => mbf::read(bytes)?,
            Self::Mine => mine::read(&decode(bytes))?,
            Self::Tatham => tatham::read(&decode(bytes))?,
            Self::Code => code::read(&decode(bytes))?,
        };
        document.checked()
    }

    pub fn write(self, document: &Document) -> Result<Vec<u8>, WriteError> {
        let board = || document.board().ok_or(WriteError::NeedsMines);
        match (self, document) {
            (Self::Avf | Self::Rmv | Self::Mvf, _) => Err(WriteError::ReadOnly),
            _ if !self.holds(document.size().shape()) => Err(WriteError::NeedsSquares),
            (Self::Evf, Document::Replay(recording)) => evf::write(recording),
            (Self::Rawvf, Document::Replay(recording)) => Ok(rawvf::write(recording).into()),
            (Self::Evf | Self::Rawvf, _) => Err(WriteError::NeedsMoves),
            (Self::Mbf, _) => mbf::write(board()?.0),
            (Self::Mine, Document::Board { start: None, .. }) => Err(WriteError::NeedsOpenCells),
            (Self::Mine, _) => Ok(mine::write(&document.view()).into()),
            (Self::Tatham, _) => board().and_then(tatham::write).map(Vec::from),
            (Self::Code, _) => Ok(code::write(document).into()),
        }
    }

    /// False for a list with a board on each line, and for what is in no format here.
    pub fn is_one_document(beginning: &[u8]) -> bool {
        match Self::of_content(beginning) {
            None | Some(Self::Code) => false,
            Some(Self::Tatham) => tatham::is_save(&decode(beginning)),
            Some(_) => true,
        }
    }

    /// For pasted text and for files whose name says nothing.
    fn of_content(bytes: &[u8]) -> Option<Self> {
        match bytes {
            [b'*', b'r', b'm', b'v', ..] => return Some(Self::Rmv),
            [0x11, 0x4D, ..] => return Some(Self::Mvf),
            [0..=4, ..] => return Some(Self::Evf),
            _ if avf::is_signed(bytes) => return Some(Self::Avf),
            _ => {}
        }
        let text = decode(bytes);
        type Test = fn(&str) -> bool;
        let tests: [(Test, Self); 4] = [
            (code::is_code, Self::Code),
            (mine::has_header, Self::Mine),
            (tatham::is_game, Self::Tatham),
            (rawvf::has_board, Self::Rawvf),
        ];
        tests.into_iter().find(|(test, _)| test(&text)).map(|(_, format)| format)
    }
}

/// Tells the format from the content.
pub fn read_bytes(bytes: &[u8]) -> Result<Document, ReadError> {
    check_length(bytes)?;
    Format::of_content(bytes).ok_or(ReadError::UnknownType)?.read(bytes)
}

fn check_length(bytes: &[u8]) -> Result<(), ReadError> {
    match bytes.len() {
        length if length > MAX_FILE_BYTES => Err(ReadError::TooLarge),
        _ if bytes.trim_ascii().is_empty() => Err(ReadError::Empty),
        _ => Ok(()),
    }
}
