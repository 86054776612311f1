//! Reads the little-endian numbers and strings of a package, never past the end of what it was given.

use crate::error::Fault;

#[derive(Clone, Copy)]
pub struct Reader<'a> {
    bytes: &'a [u8],
    /// Of `bytes`, from the file's start.
    offset: usize,
}

impl<'a> Reader<'a> {
    pub fn new(file: &'a [u8]) -> Self {
        Self { bytes: file, offset: 0 }
    }

    pub fn remaining(&self) -> usize {
        self.bytes.len()
    }

    pub fn corrupt(&self, cause: &str) -> Fault {
        Fault::new(format!("the asset is corrupt or cut short: {cause}")).at_byte(self.offset)
    }

    /// A reader of the next `length` bytes, which this one passes over.
    pub fn take(&mut self, length: usize) -> Result<Self, Fault> {
        let Some((taken, rest)) = self.bytes.split_at_checked(length) else {
            return Err(self.corrupt(&format!("{length} bytes should follow, but only {} do", self.bytes.len())));
        };
        let taken = Self { bytes: taken, offset: self.offset };
        self.bytes = rest;
        self.offset += length;
        Ok(taken)
    }

    pub fn skip(&mut self, length: usize) -> Result<(), Fault> {
        self.take(length).map(drop)
    }

    fn array<const N: usize>(&mut self) -> Result<[u8; N], Fault> {
        let taken = self.take(N)?;
        Ok(std::array::from_fn(|index| taken.bytes[index]))
    }

    pub fn u8(&mut self) -> Result<u8, Fault> {
        self.array().map(u8::from_le_bytes)
    }

    pub fn i32(&mut self) -> Result<i32, Fault> {
        self.array().map(i32::from_le_bytes)
    }

    pub fn f32(&mut self) -> Result<f32, Fault> {
        self.array().map(f32::from_le_bytes)
    }

    pub fn f64(&mut self) -> Result<f64, Fault> {
        self.array().map(f64::from_le_bytes)
    }

    /// A count, a length or an offset.
    pub fn size(&mut self) -> Result<usize, Fault> {
        let start = *self;
        usize::try_from(self.i32()?).map_err(|_| start.corrupt("a size is negative"))
    }

    pub fn long_size(&mut self) -> Result<usize, Fault> {
        let start = *self;
        usize::try_from(self.array().map(i64::from_le_bytes)?).map_err(|_| start.corrupt("a size is negative"))
    }

    /// Latin-1, or UTF-16 if its length is negative. The length counts a final zero.
    pub fn string(&mut self) -> Result<String, Fault> {
        let length = self.i32()?;
        let count = length.unsigned_abs() as usize;
        let mut text: String = if length < 0 {
            let (pairs, _) = self.take(count.saturating_mul(2))?.bytes.as_chunks();
            String::from_utf16_lossy(&pairs.iter().copied().map(u16::from_le_bytes).collect::<Vec<_>>())
        } else {
            self.take(count)?.bytes.iter().copied().map(char::from).collect()
        };
        if text.pop().is_some_and(|last| last != '\0') {
            return Err(self.corrupt("a string does not end where its length says"));
        }
        Ok(text)
    }
}
