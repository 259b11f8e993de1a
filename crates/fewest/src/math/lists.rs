//! Adjacency arrays: a list for each index, all in one vector.

#[derive(Debug, Clone)]
pub(crate) struct Lists<T> {
    /// Where each list begins, and then where the last ends.
    pub(crate) first: Vec<usize>,
    pub(crate) items: Vec<T>,
}

impl<T: Copy + Default> Lists<T> {
    pub(crate) fn new() -> Self {
        Self { first: vec![0], items: Vec::new() }
    }

    /// Each item in the list that it names, in their order.
    pub(crate) fn grouped(lists: usize, items: impl Iterator<Item = (usize, T)> + Clone) -> Self {
        let mut first = vec![0; lists + 2];
        items.clone().for_each(|(list, _)| first[list + 2] += 1);
        (2..first.len()).for_each(|list| first[list] += first[list - 1]);
        let mut placed = vec![T::default(); first.pop().unwrap_or(0)];
        items.for_each(|(list, item)| {
            placed[first[list + 1]] = item;
            first[list + 1] += 1;
        });
        Self { first, items: placed }
    }

    pub(crate) fn push(&mut self, list: impl IntoIterator<Item = T>) {
        self.items.extend(list);
        self.first.push(self.items.len());
    }

    pub(crate) fn len(&self) -> usize {
        self.first.len() - 1
    }

    #[inline(always)]
    pub(crate) fn of(&self, list: usize) -> &[T] {
        &self.items[self.first[list]..self.first[list + 1]]
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &[T]> + Clone {
        (0..self.len()).map(|list| self.of(list))
    }
}
