//! The paths of a search that are all of one length: the best one to each cell.

use super::window::{Id, Window};

#[derive(Clone, Copy, Debug, Default)]
pub struct Path {
    pub end: Id,
    /// Its place, less the last move, in the layer before.
    pub parent: u16,
    /// The step on which its debt is paid. An estimate: only the trail vouches for a path.
    pub paid_at: u32,
    pub cost: f32,
    /// The cost with that of the debt.
    pub score: f32,
}

/// The cells and blocks on a path.
#[derive(Clone, Copy)]
pub struct Visited<'a>(&'a [u64]);

impl Visited<'_> {
    #[inline]
    pub fn has(self, id: Id) -> bool {
        self.0[usize::from(id / 64)] >> (id % 64) & 1 == 1
    }
}

pub struct Layer {
    pub paths: Vec<Path>,
    /// A bit set of `words` words for each path.
    visited: Vec<u64>,
    words: usize,
    /// For each cell, the place of the path that ends there. Stale unless that path agrees.
    places: Vec<u16>,
}

impl Layer {
    /// With room for `ids` cells and blocks. It holds just `start`, which has visited nothing.
    pub fn new(ids: usize, start: Path) -> Self {
        let words = ids.div_ceil(64);
        Self {
            paths: vec![start],
            visited: vec![0; words],
            words,
            places: vec![0; ids],
        }
    }

    #[inline]
    pub fn visited(&self, place: u16) -> Visited<'_> {
        Visited(&self.visited[usize::from(place) * self.words..][..self.words])
    }

    /// The place of the path with the least key, of those that have one.
    pub fn best(&self, key: impl Fn(&Path) -> Option<f32>) -> Option<usize> {
        let keys = (0..)
            .zip(&self.paths)
            .filter_map(|(place, path)| Some((place, key(path)?)));
        keys.min_by(|a, b| a.1.total_cmp(&b.1)).map(|best| best.0)
    }

    /// Keeps `path` unless a better one ends on the same cell.
    #[inline]
    pub fn offer(&mut self, path: Path) {
        let place = &mut self.places[usize::from(path.end)];
        match self.paths.get_mut(usize::from(*place)) {
            Some(rival) if rival.end == path.end => {
                if path.score < rival.score {
                    *rival = path;
                }
            }
            _ => {
                *place = self.paths.len() as u16;
                self.paths.push(path);
            }
        }
    }

    /// Works out what each path has visited, once all have been offered.
    pub fn seal(&mut self, before: &Self, window: &Window) {
        self.visited.clear();
        for path in &self.paths {
            let start = self.visited.len();
            (self.visited).extend_from_slice(before.visited(path.parent).0);
            let [block, dual] = window.sites[usize::from(path.end)].blocks;
            for id in [path.end, block, dual] {
                self.visited[start + usize::from(id / 64)] |= 1 << (id % 64);
            }
        }
    }
}

/// Enough of every layer so far to trace a path back.
#[derive(Default)]
pub struct History {
    /// The end and the parent of each path.
    links: Vec<(Id, u16)>,
    layer_starts: Vec<usize>,
}

impl History {
    pub fn is_empty(&self) -> bool {
        self.links.is_empty()
    }

    pub fn record(&mut self, layer: &Layer) {
        self.layer_starts.push(self.links.len());
        self.links
            .extend(layer.paths.iter().map(|path| (path.end, path.parent)));
    }

    /// The cells of the path at `place` in the last layer.
    pub fn trace(&self, mut place: usize) -> Vec<Id> {
        let mut cells = vec![0; self.layer_starts.len()];
        for (cell, start) in cells.iter_mut().zip(&self.layer_starts).rev() {
            let (end, parent) = self.links[start + place];
            (*cell, place) = (end, parent.into());
        }
        cells
    }
}
