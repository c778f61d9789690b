//! Rising numbers, stored as 16-bit gaps. They take a quarter more room than variable-length bytes,
//! and are read without a branch that the processor cannot foresee.

/// Stands for a wider gap, whose two halves follow.
const WIDE: u16 = u16::MAX;

/// Lists being filled, each in rising order.
pub(super) struct PostingsBuilder {
    lists: Vec<(u32, Vec<u16>)>,
}

impl PostingsBuilder {
    pub(super) fn new(lists: usize) -> Self {
        Self { lists: vec![(0, Vec::new()); lists] }
    }

    /// Adds `number` to a list, unless it is there already.
    #[inline]
    pub(super) fn add(&mut self, list: u32, number: u32) {
        let (next, gaps) = &mut self.lists[list as usize];
        let Some(gap) = number.checked_sub(*next) else { return };
        *next = number + 1;
        match gap < u32::from(WIDE) {
            true => gaps.push(gap as u16),
            false => gaps.extend([WIDE, (gap >> 16) as u16, gap as u16]),
        }
    }

    pub(super) fn finish(self) -> impl Iterator<Item = Vec<u16>> {
        self.lists.into_iter().map(|(_, gaps)| gaps)
    }
}

/// The numbers of one list.
#[derive(Clone)]
pub(crate) struct Postings<'a> {
    gaps: std::slice::Iter<'a, u16>,
    next: u32,
}

impl<'a> Postings<'a> {
    pub(super) fn new(gaps: &'a [u16]) -> Self {
        Self { gaps: gaps.iter(), next: 0 }
    }
}

impl Iterator for Postings<'_> {
    type Item = u32;

    #[inline]
    fn next(&mut self) -> Option<u32> {
        let gap = match *self.gaps.next()? {
            WIDE => u32::from(*self.gaps.next()?) << 16 | u32::from(*self.gaps.next()?),
            gap => u32::from(gap),
        };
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
        [0, 0, 1, 65_537, 65_537, 131_072, 9_000_000].into_iter().for_each(|n| builder.add(0, n));
        let gaps = builder.finish().next().unwrap();
        assert_eq!(Postings::new(&gaps).collect::<Vec<_>>(), [0, 1, 65_537, 131_072, 9_000_000]);
    }
}
