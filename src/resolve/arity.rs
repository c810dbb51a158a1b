//! Pairs a call's arguments with a signature's parameters.

use smallvec::SmallVec;

use super::Misfit;
use crate::model::{Argument, ArgumentForm, Names, Parameter, ParameterFlags};

/// A call, as far as counting goes.
pub(super) struct Arguments<'a> {
    pub list: &'a [Argument],
    pub names: &'a Names,
    /// The receiver parameter is filled already.
    pub is_bound: bool,
    /// Labels name parameters. If not, labelled arguments count as one more positional one.
    pub by_label: bool,
}

/// For each argument, the position of the parameter that takes it.
pub(super) type Pairing = SmallVec<[Option<usize>; 4]>;

pub(super) fn pair(arguments: &Arguments, parameters: &[Parameter], names: &Names) -> (Pairing, Option<Misfit>) {
    use ParameterFlags as Flags;
    let is = |position: usize, flags| parameters[position].flags.intersects(flags);
    let name_of = |position: usize| parameters[position].name.map(|name| names.get(name));
    let mut filled: SmallVec<[bool; 8]> =
        (0..parameters.len()).map(|at| arguments.is_bound && is(at, Flags::RECEIVER)).collect();
    let mut pairing: Pairing = smallvec::smallvec![None; arguments.list.len()];
    let mut misfit = None;
    let has_spread = arguments.list.iter().any(|argument| argument.form == ArgumentForm::Spread);
    let takes_labels = (0..parameters.len()).any(|at| is(at, Flags::LABELLED | Flags::KEYWORDS));

    let mut positional: SmallVec<[usize; 4]> = SmallVec::new();
    for (index, argument) in arguments.list.iter().enumerate() {
        pairing[index] = match argument.form {
            ArgumentForm::Labelled(label) if arguments.by_label || takes_labels => {
                let label = arguments.names.get(label);
                let named = (0..parameters.len()).find(|at| {
                    !filled[*at] && name_of(*at) == Some(label) && !is(*at, Flags::POSITIONAL | Flags::KEYWORDS)
                });
                let taker = named.or((0..parameters.len()).find(|at| is(*at, Flags::KEYWORDS)));
                misfit = misfit.or(taker.is_none().then(|| Misfit::UnknownLabel(label.to_owned())));
                taker
            }
            ArgumentForm::Labelled(_)
                if index > 0 && matches!(arguments.list[index - 1].form, ArgumentForm::Labelled(_)) =>
            {
                None
            }
            ArgumentForm::Trailing | ArgumentForm::Spread => None,
            ArgumentForm::Positional | ArgumentForm::Labelled(_) => {
                positional.push(index);
                None
            }
        };
        pairing[index].into_iter().for_each(|at| filled[at] = true);
    }

    let open: SmallVec<[usize; 8]> = (0..parameters.len())
        .filter(|at| (!filled[*at] || is(*at, Flags::REST)) && !is(*at, Flags::LABELLED | Flags::KEYWORDS))
        .collect();
    let rest = open.iter().position(|at| is(*at, Flags::REST));
    for (order, index) in positional.iter().enumerate() {
        // Parameters after a rest parameter take the last arguments.
        let from_end = open.len().checked_sub(positional.len() - order);
        let slot = match rest {
            Some(rest) if order >= rest => from_end.filter(|slot| *slot > rest).unwrap_or(rest),
            _ => order,
        };
        pairing[*index] = open.get(slot).copied();
        pairing[*index].into_iter().for_each(|at| filled[at] = true);
    }
    if rest.is_none() && positional.len() > open.len() {
        misfit = misfit.or(Some(Misfit::TooMany { given: positional.len(), most: open.len() }));
    }

    let is_required = |at: &usize| !is(*at, Flags::OPTIONAL | Flags::REST | Flags::KEYWORDS);
    for (index, _) in arguments.list.iter().enumerate().filter(|(_, argument)| argument.form == ArgumentForm::Trailing)
    {
        let mut unfilled = (0..parameters.len()).filter(|at| !filled[*at]);
        pairing[index] = unfilled.clone().find(is_required).or(unfilled.next_back());
        let given = arguments.list.len();
        misfit =
            misfit.or((pairing[index].is_none() && rest.is_none()).then(|| Misfit::TooMany { given, most: given - 1 }));
        pairing[index].into_iter().for_each(|at| filled[at] = true);
    }
    // An optional parameter before a required one gives up its argument.
    let spare = open.iter().filter(|at| filled[**at] && is(**at, Flags::OPTIONAL)).count();
    let unfilled = (0..parameters.len()).filter(|at| !filled[*at] && is_required(at));
    let missing: Vec<_> = unfilled.filter(|at| is(*at, Flags::LABELLED) || spare == 0 || arguments.by_label).collect();
    if !missing.is_empty() && !has_spread {
        let missing =
            missing.into_iter().map(|at| name_of(at).map_or_else(|| format!("#{}", at + 1), str::to_owned)).collect();
        misfit = misfit.or(Some(Misfit::TooFew { missing }));
    }
    (pairing, misfit)
}
