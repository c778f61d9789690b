//! Listing the routes through a chain's graph.

use super::Chain;

impl Chain {
    /// At most `limit` routes from the compiler's informant to the speaker, as indices of `links`.
    /// The longest comes first, and the others follow in the order written.
    /// A branch whose meeting with the others is not stated stops short.
    pub fn routes(&self, limit: usize) -> Vec<Vec<usize>> {
        let mut teachers = vec![Vec::new(); self.links.len()];
        let mut stack = Vec::new();
        for edge in self.edges.iter().rev().filter(|edge| edge.teacher < self.links.len()) {
            match edge.pupil {
                None => stack.push((0, edge.teacher)),
                Some(pupil) if pupil < edge.teacher => teachers[pupil].push(edge.teacher),
                Some(_) => {}
            }
        }
        stack.sort_by_key(|&(_, link)| std::cmp::Reverse(link));
        let starts: Vec<_> = stack.iter().map(|&(_, link)| link).collect();
        let mut routes: Vec<_> = longest(&starts, &teachers).into_iter().take(limit).collect();
        let mut route = Vec::new();
        while let Some((depth, link)) = stack.pop().filter(|_| routes.len() < limit) {
            route.truncate(depth);
            route.push(link);
            if teachers[link].is_empty() && routes.first() != Some(&route) {
                routes.push(route.clone());
            }
            stack.extend(teachers[link].iter().map(|&teacher| (depth + 1, teacher)));
        }
        routes
    }
}

/// The first written of the longest routes. All the lists of links are in reverse order.
fn longest(starts: &[usize], teachers: &[Vec<usize>]) -> Option<Vec<usize>> {
    let mut heights = vec![0; teachers.len()];
    for (link, above) in teachers.iter().enumerate().rev() {
        heights[link] = above.iter().map(|&teacher| heights[teacher] + 1).max().unwrap_or(0);
    }
    let highest = |links: &[usize]| links.iter().copied().max_by_key(|&link| heights[link]);
    let first = highest(starts)?;
    Some(std::iter::successors(Some(first), |&link| highest(&teachers[link])).collect())
}
