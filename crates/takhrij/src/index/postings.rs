//! Rising numbers, stored as variable-length gaps.

/// Lists being filled, each in rising order.
pub(super) struct PostingsBuilder {
    lists: Vec<(u32, Vec<u8>)>,
}

impl PostingsBuilder {
    pub(super) fn new(lists: usize) -> Self {
        Self { lists: vec![(0, Vec::new()); lists] }
    }

    /// Adds `number` to a list, unless it is there already.
    #[inline]
    pub(super) fn add(&mut self, list: u32, number: u32) {
        let (next, bytes) = &mut self.lists[list as usize];
        let Some(mut gap) = number.checked_sub(*next) else { return };
        *next = number + 1;
        while gap >= 0x80 {
            bytes.push(gap as u8 | 0x80);
            gap >>= 7;
        }
        bytes.push(gap as u8);
    }

    pub(super) fn finish(self) -> impl Iterator<Item = Vec<u8>> {
        self.lists.into_iter().map(|(_, bytes)| bytes)
    }
}

/// The numbers of one list.
#[derive(Clone)]
pub(crate) struct Postings<'a> {
    bytes: std::slice::Iter<'a, u8>,
    next: u32,
}

impl<'a> Postings<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Self { bytes: bytes.iter(), next: 0 }
    }
}

impl Iterator for Postings<'_> {
    type Item = u32;

    #[inline]
    fn next(&mut self) -> Option<u32> {
        let (mut gap, mut shift) = (0u32, 0);
        loop {
            let byte = *self.bytes.next()?;
            gap |= u32::from(byte & 0x7F).wrapping_shl(shift);
            if byte < 0x80 {
                break;
            }
            shift = shift.wrapping_add(7);
        }
        let number = self.next.wrapping_add(gap);
        self.next = number.wrapping_add(1);
        Some(number)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_come_back_once_each() {
        let mut builder = PostingsBuilder::new(1);
        [0, 0, 1, 128, 128, 70_000, 4_000_000_000].into_iter().for_each(|n| builder.add(0, n));
        let bytes = builder.finish().next().unwrap();
        assert_eq!(Postings::new(&bytes).collect::<Vec<_>>(), [0, 1, 128, 70_000, 4_000_000_000]);
    }
}
