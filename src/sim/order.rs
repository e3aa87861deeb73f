use super::Turn;

/// The order in which bodies move: a linked list, since a grab moves one body within it.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Order {
    /// One for each body, and a last one that stands for both ends.
    links: Vec<Link>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Link {
    previous: Turn,
    next: Turn,
}

impl Clone for Order {
    fn clone(&self) -> Self {
        Self { links: self.links.clone() }
    }

    fn clone_from(&mut self, source: &Self) {
        self.links.clone_from(&source.links);
    }
}

impl Order {
    pub fn oldest_first(bodies: usize) -> Self {
        let ring = bodies + 1;
        let link = |index| Link {
            previous: Turn::at((index + bodies) % ring),
            next: Turn::at((index + 1) % ring),
        };
        Self { links: (0..ring).map(link).collect() }
    }

    fn ends(&self) -> Turn {
        Turn::at(self.links.len() - 1)
    }

    pub fn first(&self) -> Option<Turn> {
        self.after(self.ends())
    }

    #[inline]
    pub fn after(&self, body: Turn) -> Option<Turn> {
        Some(self.links[body.index()].next).filter(|&next| next != self.ends())
    }

    pub fn iter(&self) -> impl Iterator<Item = Turn> {
        std::iter::successors(self.first(), |&body| self.after(body))
    }

    pub fn move_before(&mut self, body: Turn, other: Turn) {
        let Link { previous, next } = self.links[body.index()];
        self.links[previous.index()].next = next;
        self.links[next.index()].previous = previous;

        let previous = std::mem::replace(&mut self.links[other.index()].previous, body);
        self.links[previous.index()].next = body;
        self.links[body.index()] = Link { previous, next: other };
    }
}
