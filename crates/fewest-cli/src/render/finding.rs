//! What `verify` found.

use std::io::{self, Write};

use fewest::{Objective, Totals};

use super::{beats, json, measure, size_in_words};

pub(crate) enum Finding {
    Valid {
        plan: Totals,
        best: Best,
    },
    Invalid {
        step: Option<u64>,
        reason: String,
    },
    /// A sound certificate, with no plan beside it.
    Bound(u128),
    /// Why the certificate is not sound.
    Refused(String),
}

/// What a valid plan is measured against.
pub(crate) enum Best {
    Solved(Totals, Objective),
    Certified(u128),
    GaveUp { reason: String, lower_bound: u128, objective: Objective, found: Option<Totals> },
}

impl Best {
    /// Whether no plan is better than this one, if that is known.
    fn is_met_by(&self, plan: Totals) -> Option<bool> {
        match *self {
            Self::Solved(best, Objective::Cost | Objective::Rounds) => {
                Some(measure(plan) == measure(best))
            }
            Self::Solved(best, _) => Some((plan.cost, plan.steps) == (best.cost, best.steps)),
            Self::Certified(bound) => (plan.cost == bound && plan.rounds.is_none()).then_some(true),
            Self::GaveUp { found: Some(found), objective, .. }
                if rank(found, objective) < rank(plan, objective) =>
            {
                Some(false)
            }
            // A bound on the cost leaves the steps open, unless there could be no fewer.
            Self::GaveUp { lower_bound, objective, .. } => {
                let settles_steps =
                    matches!(objective, Objective::Cost | Objective::Rounds) || plan.steps <= 1;
                (measure(plan) == lower_bound && settles_steps).then_some(true)
            }
        }
    }

    fn in_words(&self, plan: Totals) -> String {
        let is_met = self.is_met_by(plan) == Some(true);
        match self {
            _ if is_met && plan.rounds.is_some() => "No plan has fewer rounds.".into(),
            Self::GaveUp {
                lower_bound, objective: objective @ Objective::Rounds, found, ..
            } => {
                let better = found.filter(|it| it.rounds < plan.rounds).map(size_in_words);
                let better =
                    better.map(|it| format!("A better plan has {it}. ")).unwrap_or_default();
                format!("{better}No plan {}.", beats(*objective, *lower_bound))
            }
            Self::Solved(_, Objective::Cost) if is_met => "No plan is cheaper.".into(),
            Self::Solved(..) if is_met => "No plan is better.".into(),
            Self::Solved(best, objective)
                if plan.cost > best.cost
                    && matches!(objective, Objective::Cost | Objective::CostThenSteps) =>
            {
                format!(
                    "It costs {} more than the cheapest: {}.",
                    plan.cost - best.cost,
                    size_in_words(*best)
                )
            }
            Self::Solved(best, _) => format!("A better plan has {}.", size_in_words(*best)),
            Self::Certified(_) if is_met => {
                "The certificate proves that no plan is cheaper.".into()
            }
            Self::Certified(bound) => format!("The certificate proves {}", within(plan, *bound)),
            Self::GaveUp { found: Some(found), lower_bound, .. }
                if self.is_met_by(plan) == Some(false) =>
            {
                format!(
                    "A better plan has {}. The solver proved {}",
                    size_in_words(*found),
                    within(plan, *lower_bound)
                )
            }
            Self::GaveUp { lower_bound, .. } if plan.cost == *lower_bound => {
                let steps =
                    if is_met { "" } else { " The solver gave up on whether one has fewer steps." };
                format!("No plan is cheaper.{steps}")
            }
            Self::GaveUp { reason, lower_bound, .. } => {
                format!(
                    "The solver gave up ({reason}), having proved {}",
                    within(plan, *lower_bound)
                )
            }
        }
    }
}

fn rank(totals @ Totals { cost, steps, .. }: Totals, objective: Objective) -> (u128, u128) {
    match objective {
        Objective::CostThenSteps => (cost, steps.into()),
        Objective::StepsThenCost => (steps.into(), cost),
        _ => (measure(totals), 0),
    }
}

fn within(plan: Totals, bound: u128) -> String {
    format!(
        "a cost of at least {bound}, so this plan is within {} of the cheapest.",
        plan.cost.saturating_sub(bound)
    )
}

impl Finding {
    pub(crate) fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        match self {
            Self::Valid { plan, best } => {
                writeln!(out, "Valid: {}.\n{}", size_in_words(*plan), best.in_words(*plan))
            }
            Self::Invalid { step: Some(step), reason } => {
                writeln!(out, "Invalid: step {step} is illegal: {reason}.")
            }
            Self::Invalid { step: None, reason } => writeln!(out, "Invalid: {reason}."),
            Self::Bound(bound) => {
                writeln!(out, "Valid certificate: no plan costs less than {bound}.")
            }
            Self::Refused(reason) => writeln!(out, "Invalid certificate: {reason}."),
        }
    }

    pub(crate) fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        let invalid =
            |reason: &str| format!(r#""status": "invalid", "reason": {}"#, json::string(reason));
        let fields = match self {
            Self::Valid { plan, best } => {
                let optimal = serde_json::Value::from(best.is_met_by(*plan));
                let against = match best {
                    Best::Solved(best, _) => format!(r#""best": {{{}}}"#, json::totals(*best)),
                    Best::Certified(bound) | Best::GaveUp { lower_bound: bound, .. } => {
                        format!(r#""lower_bound": {bound}"#)
                    }
                };
                format!(
                    r#""status": "valid", {}, "optimal": {optimal}, {against}"#,
                    json::totals(*plan)
                )
            }
            Self::Invalid { step: Some(step), reason } => {
                format!(r#"{}, "step": {step}"#, invalid(reason))
            }
            Self::Invalid { step: None, reason } => invalid(reason),
            Self::Bound(bound) => format!(r#""status": "valid", "lower_bound": {bound}"#),
            Self::Refused(reason) => invalid(&format!("the certificate is not sound: {reason}")),
        };
        writeln!(out, "{{{fields}}}")
    }
}
