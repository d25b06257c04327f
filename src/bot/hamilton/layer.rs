//! One layer of the search: the best path of a given length to each cell.

use super::area::{AreaId, SearchArea};

/// A path that the search has found, stored as its last cell and a reference to the rest.
#[derive(Clone, Copy, Debug, Default)]
pub struct PartialPath {
    pub end: AreaId,
    /// The index, in the previous layer, of this path without its last move.
    pub parent: u16,
    /// The step on which the body is aligned again. This is an estimate, so a path must still be
    /// verified on the visit log.
    pub aligned_at: u32,
    pub cost: f32,
    /// `cost` plus the cost of the repair time.
    pub score: f32,
}

/// A bit set of the cells and blocks on a path.
#[derive(Clone, Copy)]
pub struct Visited<'a>(&'a [u64]);

impl Visited<'_> {
    #[inline]
    pub fn has(self, id: AreaId) -> bool {
        self.0[usize::from(id / 64)] >> (id % 64) & 1 == 1
    }
}

/// The paths of one length, with at most one ending on each cell.
pub struct Layer {
    pub paths: Vec<PartialPath>,
    /// A bit set of `words` words for each path.
    visited: Vec<u64>,
    words: usize,
    /// For each cell, the index of the path that ends there. An entry is stale unless that path
    /// really does, so the list never needs clearing.
    indices: Vec<u16>,
}

impl Layer {
    /// A layer for `ids` cells and blocks. It holds only `start`, which has visited nothing.
    pub fn new(ids: usize, start: PartialPath) -> Self {
        let words = ids.div_ceil(64);
        Self {
            paths: vec![start],
            visited: vec![0; words],
            words,
            indices: vec![0; ids],
        }
    }

    #[inline]
    pub fn visited(&self, index: u16) -> Visited<'_> {
        Visited(&self.visited[usize::from(index) * self.words..][..self.words])
    }

    /// The index of the path with the lowest key, among those that have a key.
    pub fn best(&self, key: impl Fn(&PartialPath) -> Option<f32>) -> Option<usize> {
        let keys = (0..)
            .zip(&self.paths)
            .filter_map(|(index, path)| Some((index, key(path)?)));
        keys.min_by(|a, b| a.1.total_cmp(&b.1)).map(|best| best.0)
    }

    /// Keeps `path` unless a better one ends on the same cell.
    #[inline]
    pub fn offer(&mut self, path: PartialPath) {
        let index = &mut self.indices[usize::from(path.end)];
        match self.paths.get_mut(usize::from(*index)) {
            Some(existing) if existing.end == path.end => {
                if path.score < existing.score {
                    *existing = path;
                }
            }
            _ => {
                *index = self.paths.len() as u16;
                self.paths.push(path);
            }
        }
    }

    /// Computes what each path has visited. Call it once all paths have been offered.
    pub fn compute_visited(&mut self, before: &Self, area: &SearchArea) {
        self.visited.clear();
        for path in &self.paths {
            let start = self.visited.len();
            self.visited
                .extend_from_slice(before.visited(path.parent).0);
            let [block, dual] = area.nodes[usize::from(path.end)].blocks;
            for id in [path.end, block, dual] {
                self.visited[start + usize::from(id / 64)] |= 1 << (id % 64);
            }
        }
    }
}

/// The part of every layer so far that is needed to trace a path back to the head.
#[derive(Default)]
pub struct Backtrace {
    /// The end and the parent of each path.
    entries: Vec<(AreaId, u16)>,
    layer_starts: Vec<usize>,
}

impl Backtrace {
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn record(&mut self, layer: &Layer) {
        self.layer_starts.push(self.entries.len());
        self.entries
            .extend(layer.paths.iter().map(|path| (path.end, path.parent)));
    }

    /// The cells of the path at `index` in the last layer.
    pub fn trace(&self, mut index: usize) -> Vec<AreaId> {
        let mut cells = vec![0; self.layer_starts.len()];
        for (cell, start) in cells.iter_mut().zip(&self.layer_starts).rev() {
            let (end, parent) = self.entries[start + index];
            *cell = end;
            index = parent.into();
        }
        cells
    }
}
