//! One proof from the proofs of the positions that follow.

use std::collections::HashMap;

use crate::game::Turn;
use crate::proof::{Node, Proof};
use crate::search::Question;

/// Nodes of many proofs, each distinct one once.
#[derive(Default)]
struct Pool {
    nodes: Vec<Node>,
    places: HashMap<Node, u32>,
}

impl Pool {
    /// Adds the nodes below a proof's root, and gives the root as it now refers to them.
    fn take(&mut self, proof: &Proof) -> Node {
        let mut places = Vec::new();
        let moved = |node: &Node, places: &[u32]| {
            // A reference out of order stays one, for the checker to reject.
            let place = |old: u32| places.get(old as usize).copied().unwrap_or(u32::MAX);
            let replies =
                node.replies.iter().map(|(reply, answer)| (reply.clone(), place(*answer))).collect();
            Node { play: node.play.clone(), replies, vcf: node.vcf.map(place) }
        };
        let Some((root, rest)) = proof.nodes.split_last() else { return Node::default() };
        for node in rest {
            places.push(self.add(moved(node, &places)));
        }
        moved(root, &places)
    }

    fn take_whole(&mut self, proof: &Proof) -> u32 {
        let root = self.take(proof);
        self.add(root)
    }

    fn add(&mut self, node: Node) -> u32 {
        *self.places.entry(node).or_insert_with_key(|node| {
            self.nodes.push(node.clone());
            self.nodes.len() as u32 - 1
        })
    }

    fn finish(mut self, question: Question, turns: u32, root: Node) -> Proof {
        self.nodes.push(root);
        let Question { position, attacker, attack, .. } = question;
        Proof { position: position.clone(), attacker, attack, turns, nodes: self.nodes }
    }
}

/// The attacker plays `turn`, after which `rest` wins. Under `vct`, `menace` is the `vcf` win after a pass.
pub(super) fn attack(question: Question, turn: &Turn, menace: Option<&Proof>, rest: &Proof) -> Proof {
    let mut pool = Pool::default();
    let root =
        Node { play: turn.clone(), vcf: menace.map(|menace| pool.take_whole(menace)), ..pool.take(rest) };
    pool.finish(question, rest.turns + 1, root)
}

/// The defender is to move, and these replies lose.
pub(super) fn defence<'a>(question: Question, answers: impl Iterator<Item = (&'a Turn, &'a Proof)>) -> Proof {
    let (mut pool, mut root, mut turns) = (Pool::default(), Node::default(), 1);
    for (reply, answer) in answers {
        root.replies.push((reply.clone(), pool.take_whole(answer)));
        turns = turns.max(answer.turns);
    }
    pool.finish(question, turns, root)
}
