//! Putting one window of the log together with the blocks around it.

use super::{Mark, Section, injected, recall};
use crate::formats::tools::Tools;
use crate::model::{Message, Part, Purpose, Report, Speaker};
use crate::repair::Target;
use crate::repair::{self, Request, Settings};
use crate::tokens::Meter;
use crate::window::outputs;
use crate::{Breakdown, Format, History, Options, Pin, Result, window};

/// All that is in the request whatever the window.
pub(crate) struct Frame<'a> {
    pub history: &'a History,
    pub options: &'a Options,
    pub target: &'a Target,
    pub meter: Meter,
    /// What the model billed for each hundred tokens that the meter counted.
    pub correction: u64,
    pub tools: Tools,
    pub(super) tool_tokens: u64,
    pub(super) system: Vec<Message>,
    pub(super) head: Vec<Message>,
    /// Each with the last seq of the request that spent it.
    pub(super) notes: Vec<(Option<u64>, Message)>,
    pub(super) tail: Vec<Message>,
    pub(super) recalled: Option<Message>,
    /// For a past request: the sections that are no longer stored, and the tokens that their stand-ins lack.
    pub missing: Vec<Section>,
    pub(super) padding: Breakdown,
}

/// A finished request that is not encoded yet.
pub(crate) struct Assembled {
    pub request: Request,
    /// Before the correction.
    pub estimate: u64,
    pub breakdown: Breakdown,
    /// The mark of its window.
    pub mark: Mark,
}

impl<'a> Frame<'a> {
    pub fn new(
        history: &'a History,
        options: &'a Options,
        target: &'a Target,
        leading: Vec<Message>,
        correction: u64,
        report: &mut Report,
    ) -> Result<Self> {
        let mut pins: Vec<&Pin> = history.pins.iter().collect();
        pins.sort_by_key(|pin| (pin.order, &pin.name));
        let (mut system, mut head, mut tail) = (Vec::new(), Vec::new(), Vec::new());
        for pin in pins {
            let place = match pin.tail {
                true => &mut tail,
                false if injected::is_system_prompt(pin) => &mut system,
                false => &mut head,
            };
            place.push(injected::pin(pin).map_err(|error| error.at(format_args!("the pin {:?}", pin.name)))?);
        }
        system.extend(leading);

        let mut tools = Tools::default();
        let own_tools = [options.output_tools.then(outputs::definitions), options.recall_tool.then(recall::definition)];
        for definitions in options.tools.iter().cloned().chain(own_tools.into_iter().flatten()) {
            tools.add(&definitions, target, report)?;
        }
        if options.tools_as_text {
            let listed: Vec<String> = std::mem::take(&mut tools).functions.iter().map(ToString::to_string).collect();
            head.extend(
                (!listed.is_empty()).then(|| injected::text_block(listed.join("\n"), "available-tools", Purpose::Pin)),
            );
        }
        tools.check(target)?;
        head.extend(
            history.summary.clone().map(|text| injected::text_block(text, "compacted-history", Purpose::Summary)),
        );

        let mut notes = Vec::new();
        for note in history.notes.iter().filter(|note| note.spent_after.is_none() || target.binds_thinking()) {
            let adapted = repair::adapt(vec![injected::note(note)?], target, report);
            notes.extend(adapted.into_iter().map(|message| (note.spent_after, message)));
        }
        let [system, head, tail] = [system, head, tail].map(|blocks| repair::adapt(blocks, target, report));
        let meter = Meter::new(target, options.budget);
        let tool_tokens = meter.tools(&tools);
        let recalled = options.recall.iter().find(|it| !it.block.is_empty()).map(|it| recall::message(&it.block));
        let mut frame = Self {
            history,
            options,
            target,
            meter,
            correction,
            tools,
            tool_tokens,
            system,
            head,
            notes,
            tail,
            recalled,
            missing: Vec::new(),
            padding: Breakdown::default(),
        };
        options.past.iter().for_each(|past| frame.put_back(past));
        Ok(frame)
    }

    /// The tokens of a request with an empty window, before the correction.
    pub fn tokens(&self) -> u64 {
        let notes = self.notes.iter().filter(|(spent, _)| spent.is_none()).map(|(_, note)| note);
        let blocks = self.system.iter().chain(&self.head).chain(notes).chain(&self.tail);
        self.meter.base()
            + self.tool_tokens
            + (self.padding.total() - self.padding.recall)
            + blocks.map(|block| self.meter.message(block)).sum::<u64>()
    }

    /// `is_cut` says that the conversation did not begin with the window.
    pub fn assemble(&self, mut window: Vec<Message>, is_cut: bool, mut report: Report) -> Assembled {
        if let Some(most) = self.options.last_images {
            window::keep_last_images(&mut window, most, &mut report);
        }
        let mark = Mark::of_messages(&window, 0);
        let is_converted = window.iter().any(|message| message.format != self.target.format);
        self.recalled.iter().for_each(|block| recall::insert(&mut window, block));
        let mut messages = self.head.clone();
        messages.extend(self.with_tail(window));
        let mut request =
            Request { system: self.system.clone(), messages, report, is_cut, is_converted, ..Request::default() };
        self.repair(&mut request);
        request.stand_in_tools.take_if(|_| self.missing.contains(&Section::Tools));
        let tools = request.stand_in_tools.as_ref().map_or(self.tool_tokens, |tools| self.meter.tools(tools));

        let mut breakdown = Breakdown { tools, assistant: self.meter.base(), ..self.padding };
        request.system.iter().chain(&request.messages).for_each(|message| self.meter.add(message, &mut breakdown));
        if let Some(block) = &self.recalled {
            recall::set_apart(&mut breakdown, &request.messages, block, &self.meter);
        }
        Assembled { request, estimate: breakdown.total(), breakdown: breakdown.scaled(self.correction), mark }
    }

    fn repair(&self, request: &mut Request) {
        let (entries, options) = (&self.history.entries, self.options);
        let prefix_of = |seq: u64| {
            let entry = &entries[entries.binary_search_by_key(&seq, |entry| entry.seq).ok()?];
            entry.receipt.filter(|receipt| receipt.can_bind()).map(|receipt| receipt.prefix)
        };
        let settings = Settings {
            target: self.target,
            tools: &self.tools,
            tools_as_text: options.tools_as_text,
            merge: options.merge,
            place_cache_markers: options.cache.unwrap_or(options.budget.is_some()),
            has_recall: options.recall.is_some(),
            is_unstored: options.store == Some(false),
            is_for_agents_sdk: options.request_format == Some(Format::OpenaiResponses),
            prefix_of: &prefix_of,
            unbound: options.past.as_ref().filter(|_| !self.missing.is_empty()).map(|past| past.unbound),
        };
        repair::finish(request, &settings);
    }

    /// Adds the notes and the tail pins. Where thinking is bound to its prefix, those that the open turn's thinking
    /// has seen stay where it saw them.
    fn with_tail(&self, mut window: Vec<Message>) -> Vec<Message> {
        let fresh = self.notes.iter().filter(|(spent, _)| spent.is_none()).map(|(_, note)| note.clone());
        let Some(anchor) = self.first_bound_step(&window) else {
            window.extend(fresh.chain(self.tail.iter().cloned()));
            return window;
        };
        let before_reply =
            |seq: u64| window.iter().position(|message| message.speaker == Speaker::Assistant && message.seq > seq);
        let spent = self.notes.iter().filter_map(|(spent, note)| Some((before_reply((*spent)?)?, note)));
        let mut placed: Vec<(usize, &Message)> = spent.filter(|(index, _)| *index >= anchor).collect();
        placed.extend(self.tail.iter().map(|pin| (anchor, pin)));
        placed.sort_by_key(|(index, _)| *index);
        for (mut index, block) in placed.into_iter().rev() {
            // Nothing may come between a step's messages, since its results follow the last of them.
            while index > anchor && window[index - 1].speaker == Speaker::Assistant {
                index -= 1;
            }
            window.insert(index, block.clone());
        }
        window.extend(fresh);
        window
    }

    /// The first step since the latest user message whose thinking is bound to what came before it.
    fn first_bound_step(&self, window: &[Message]) -> Option<usize> {
        let turn = window.iter().rposition(|message| message.from_person).map_or(0, |index| index + 1);
        let thinks = |message: &Message| message.parts.iter().any(Part::is_reasoning);
        let thinking = turn + window[turn..].iter().position(thinks).filter(|_| self.target.binds_thinking())?;
        Some(
            window[..thinking]
                .iter()
                .rposition(|message| message.speaker != Speaker::Assistant)
                .map_or(0, |index| index + 1),
        )
    }
}
