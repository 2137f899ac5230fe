use core::fmt;

use crate::ErrorKind;

/// Why bilin refused something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Error {
    pub(crate) kind: ErrorKind,
    pub(crate) cause: &'static str,
    pub(crate) index: Option<usize>,
    pub(crate) line: Option<usize>,
}

impl Error {
    /// The kind of fault.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The index of the first bad item of a batch, from 0.
    pub fn index(&self) -> Option<usize> {
        self.index
    }

    /// The line of a file that is at fault, from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.index, self.line) {
            (Some(index), _) => write!(f, "item {index}: {}", self.cause),
            (_, Some(line)) => write!(f, "line {line}: {}", self.cause),
            _ => f.write_str(self.cause),
        }
    }
}

impl core::error::Error for Error {}
