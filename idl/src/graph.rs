//! Walks over the graphs of a schema. Neither recurses, since a schema decides their depth.

/// The edges that leave each node: where they go, and a label.
pub type Edges<Label> = [Vec<(usize, Label)>];

/// Returns the nodes, each after those it leads to, except along an edge that closes a cycle.
///
/// `on_cycle` gets each such cycle as its nodes with the label of the edge that leaves them; the
/// last edge is the closing one. Without the closing edges, the graph has no cycle.
pub fn depth_first<Label: Copy>(
    edges: &Edges<Label>,
    mut on_cycle: impl FnMut(&[(usize, Label)]),
) -> Vec<usize> {
    #[derive(Clone, Copy)]
    enum State {
        New,
        OnPath(usize),
        Done,
    }
    let mut states = vec![State::New; edges.len()];
    let mut remaining: Vec<_> = edges.iter().map(|edges| edges.iter()).collect();
    let mut order = Vec::with_capacity(edges.len());
    let mut path = Vec::new();
    for root in 0..edges.len() {
        let mut current = matches!(states[root], State::New).then_some(root);
        while let Some(node) = current {
            states[node] = State::OnPath(path.len());
            let Some(&(target, label)) = remaining[node].next() else {
                states[node] = State::Done;
                order.push(node);
                current = path.pop().map(|(parent, _)| parent);
                continue;
            };
            path.push((node, label));
            match states[target] {
                State::New => {
                    current = Some(target);
                    continue;
                }
                State::OnPath(start) => on_cycle(&path[start..]),
                State::Done => {}
            }
            path.pop();
        }
    }
    order
}

/// Marks every node that leads to a marked one.
pub fn spread_backwards(edges: &[Vec<usize>], mut marked: Vec<bool>) -> Vec<bool> {
    let mut sources = vec![Vec::new(); edges.len()];
    for (node, targets) in edges.iter().enumerate() {
        targets
            .iter()
            .for_each(|&target| sources[target].push(node));
    }
    let mut pending: Vec<_> = (0..edges.len()).filter(|&node| marked[node]).collect();
    while let Some(node) = pending.pop() {
        for &source in &sources[node] {
            if !std::mem::replace(&mut marked[source], true) {
                pending.push(source);
            }
        }
    }
    marked
}
