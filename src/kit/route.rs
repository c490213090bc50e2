//! The way from one place to another.

/// The fewest steps that lead `from` one place `to` another, if any do. `exits` gives each step
/// out of a place with where it leads. Between equal routes, the earlier exit wins.
///
/// ```
/// let exits = |floor: i8| [("up", floor + 1), ("down", floor - 1)];
/// assert_eq!(parlour::kit::route(3, 1, exits), Some(vec!["down", "down"]));
/// ```
pub fn route<Place: Copy + PartialEq, Step: Clone, Exits: IntoIterator<Item = (Step, Place)>>(
    from: Place,
    to: Place,
    exits: impl Fn(Place) -> Exits,
) -> Option<Vec<Step>> {
    // Nearest first, so the list is its own queue.
    let mut reached = vec![(from, Vec::new())];
    let mut next = 0;
    loop {
        let (place, steps) = reached.get(next)?.clone();
        if place == to {
            return Some(steps);
        }
        for (step, beyond) in exits(place) {
            if reached.iter().all(|(known, _)| *known != beyond) {
                reached.push((beyond, [steps.as_slice(), &[step]].concat()));
            }
        }
        next += 1;
    }
}
