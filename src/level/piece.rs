use glam::IVec2;

use super::cell::Cell;
use super::kinds::Kind;
use super::object::Object;
use super::value::Value;

/// Something that can be put in a level: an entry of the editor's palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Cell(Cell),
    /// With this flag set, if any.
    Object(Kind, Option<&'static str>),
}

impl Piece {
    /// Group by group, and otherwise as in the table.
    pub fn all() -> Vec<Self> {
        let mut pieces = Vec::new();
        for kind in Kind::all().filter(|&kind| kind != Kind::Empty) {
            pieces.extend(Cell::variants_of(kind).map(Self::Cell));
            pieces.extend(kind.is_object().then_some(Self::Object(kind, None)));
            let flags = kind.row().keys.iter().filter(|key| matches!(key.usual, Value::Flag(_)));
            pieces.extend(flags.map(|key| Self::Object(kind, Some(key.name))));
        }
        pieces.sort_by_key(|piece| piece.kind().row().group);
        pieces
    }

    pub fn of(object: &Object) -> Self {
        let flag = object.settings().find(|&(_, value)| value == Value::Flag(true));
        Self::Object(object.kind, flag.map(|(key, _)| key.name))
    }

    pub fn kind(self) -> Kind {
        match self {
            Self::Cell(Cell { kind, .. }) | Self::Object(kind, _) => kind,
        }
    }

    /// None for a cell.
    pub fn object_at(self, at: IVec2) -> Option<Object> {
        let Self::Object(kind, flag) = self else { return None };
        let mut object = Object::new(kind, at);
        if let Some(flag) = flag {
            object.set(flag, Value::Flag(true));
        }
        Some(object)
    }

    /// The id of the message that says what it is.
    pub fn message_id(self) -> String {
        match self {
            Self::Object(kind, Some(flag)) => format!("cell-{}-{flag}", kind.name()),
            _ => format!("cell-{}", self.kind().name()),
        }
    }
}
