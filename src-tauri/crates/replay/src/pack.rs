//! The compact form in which history keeps a recording.

use clearwater_board::{Gesture, Layout, Options, Shape, Size};
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{Dealing, Details, Event, ReadError, Recording, playable_level};

pub(crate) const MAX_UNPACKED_BYTES: usize = 256 << 20;
const COMPRESSION_LEVEL: u8 = 4;

/// postcard stores fields and variants by position, so stored games need this order kept, and
/// `Gesture`'s too. A new layout is a new variant.
#[derive(Serialize, Deserialize)]
enum Packed {
    V1(Fields),
    /// A game that began with `auto_flag` on.
    AutoFlagging(Fields),
    /// On any board but plain squares.
    Shaped {
        shape: String,
        auto_flag: bool,
        fields: Fields,
    },
}

#[derive(Serialize, Deserialize)]
struct Fields {
    size: (u16, u16),
    bitmap: Vec<u8>,
    question_marks: bool,
    left_click_chord: bool,
    cell_size: u8,
    player: String,
    program: String,
    started_at: Option<i64>,
    dealing: Dealing,
    columns: Columns,
}

/// Events as a column for each field, with numbers as differences, since those compress best.
#[derive(Serialize, Deserialize)]
pub(crate) struct Columns {
    gestures: Vec<Gesture>,
    steps: [Vec<i32>; 3],
}

impl Columns {
    pub fn of(events: &[Event]) -> Self {
        let differences = |field: fn(&Event) -> i32| {
            let step = |last: &mut i32, value: i32| {
                Some(value.wrapping_sub(std::mem::replace(last, value)))
            };
            events.iter().map(field).scan(0, step).collect()
        };
        Self {
            gestures: events.iter().map(|event| event.gesture).collect(),
            steps: [differences(|e| e.ms as i32), differences(|e| e.x), differences(|e| e.y)],
        }
    }

    pub fn into_events(self) -> Vec<Event> {
        let [times, xs, ys] = self.steps.map(|steps| {
            steps.into_iter().scan(0, |sum: &mut i32, step| {
                *sum = sum.wrapping_add(step);
                Some(*sum)
            })
        });
        let event = |((gesture, ms), (x, y))| Event { ms: ms as u32, gesture, x, y };
        self.gestures.into_iter().zip(times).zip(xs.zip(ys)).map(event).collect()
    }
}

impl Recording {
    pub fn pack(&self) -> Vec<u8> {
        let Details { player, program, started_at, dealing } = self.details.clone();
        let fields = Fields {
            size: self.layout.size().nominal(),
            bitmap: self.layout.bitmap(),
            question_marks: self.options.question_marks,
            left_click_chord: self.options.left_click_chord,
            cell_size: self.cell_size,
            player,
            program,
            started_at,
            dealing,
            columns: Columns::of(&self.events),
        };
        compress(&match (self.layout.size().shape(), self.options.auto_flag) {
            (Shape::SQUARES, false) => Packed::V1(fields),
            (Shape::SQUARES, true) => Packed::AutoFlagging(fields),
            (shape, auto_flag) => Packed::Shaped { shape: shape.to_string(), auto_flag, fields },
        })
    }

    pub fn unpack(bytes: &[u8]) -> Result<Self, ReadError> {
        let (fields, auto_flag, shape) = match decompress(bytes, MAX_UNPACKED_BYTES)? {
            Packed::V1(fields) => (fields, false, Shape::SQUARES),
            Packed::AutoFlagging(fields) => (fields, true, Shape::SQUARES),
            Packed::Shaped { shape, auto_flag, fields } => (fields, auto_flag, shape.parse()?),
        };
        let Fields {
            size,
            bitmap,
            question_marks,
            left_click_chord,
            cell_size,
            player,
            program,
            started_at,
            dealing,
            columns,
        } = fields;
        let layout =
            Layout::from_bitmap(Size::shaped(size.0.into(), size.1.into(), shape)?, &bitmap);
        playable_level(layout.size(), layout.mine_count())?;
        Ok(Self {
            layout,
            options: Options { question_marks, left_click_chord, auto_flag },
            cell_size: cell_size.max(1),
            events: columns.into_events(),
            details: Details { player, program, started_at, dealing },
        })
    }
}

pub(crate) fn compress(value: &impl Serialize) -> Vec<u8> {
    compress_to_vec_zlib(&postcard::to_allocvec(value).expect("plain data"), COMPRESSION_LEVEL)
}

/// zlib's checksum catches damage.
pub(crate) fn decompress<T: DeserializeOwned>(bytes: &[u8], limit: usize) -> Result<T, ReadError> {
    let bytes = decompress_to_vec_zlib_with_limit(bytes, limit).ok();
    let value = bytes.and_then(|bytes| postcard::from_bytes(&bytes).ok());
    value.ok_or_else(|| ReadError::damaged("part of it is missing or changed"))
}
