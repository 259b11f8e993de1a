//! Makes a module compress better, and leaves what it does alone.
//!
//! A panic on the page is a trap that prints nothing. So a call that only panics becomes that trap at once,
//! with no arguments, and the places in the source that it would name are blanked. And the functions are put in [another order](crate::order).

use std::convert::Infallible;

use rustc_hash::FxHashSet;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, ConstExpr, DataSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, Data, DataKind, FunctionBody, FunctionSectionReader,
    KnownCustom, Name, Operator, Parser, Payload, TypeRef,
};

/// Parts of the mangled names of the standard library's functions that only panic.
const PANICS: [&str; 6] = [
    "4core9panicking",
    "13unwrap_failed",
    "13expect_failed",
    "16slice_index_fail",
    "16slice_error_fail",
    "7raw_vec12handle_error",
];

#[derive(Default)]
struct Shrinker {
    imported: u32,
    panics: FxHashSet<u32>,
    /// The module's own functions in their new order, and each one's place in that.
    order: Vec<usize>,
    places: Vec<u32>,
}

pub(crate) fn shrunk(module: &[u8]) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    let (mut shrinker, mut bodies) = (Shrinker::default(), Vec::new());
    for payload in Parser::new(0).parse_all(module) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    shrinker.imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(body.as_bytes()),
            Payload::CustomSection(section) => shrinker.note_panics(&section)?,
            _ => {}
        }
    }
    shrinker.order = crate::order::alike_together(&bodies);
    shrinker.places = vec![0; bodies.len()];
    (0..).zip(&shrinker.order).for_each(|(place, &function)| shrinker.places[function] = place);
    let mut shrunk = Module::new();
    shrinker.parse_core_module(&mut shrunk, Parser::new(0), module)?;
    wasmparser::validate(shrunk.as_slice())?;
    Ok(shrunk.finish())
}

impl Shrinker {
    fn note_panics(&mut self, section: &CustomSectionReader<'_>) -> wasmparser::Result<()> {
        let KnownCustom::Name(names) = section.as_known() else { return Ok(()) };
        for names in names {
            let Name::Function(functions) = names? else { continue };
            for function in functions {
                let function = function?;
                if PANICS.iter().any(|part| function.name.contains(part)) {
                    self.panics.insert(function.index);
                }
            }
        }
        Ok(())
    }
}

/// A `panic::Location` is four words: where its file's name is, its length, a line and a column.
fn without_locations(data: &[u8], address: usize) -> Vec<u8> {
    let mut blanked = data.to_vec();
    for at in (0..data.len().saturating_sub(15)).step_by(4) {
        let word =
            |at: usize| u32::from_le_bytes([0, 1, 2, 3].map(|byte| data[at + byte])) as usize;
        let name =
            word(at).checked_sub(address).and_then(|first| data.get(first..=first + word(at + 4)));
        if name.is_some_and(|it| {
            it.ends_with(b".rs\0") && it[..it.len() - 1].iter().all(u8::is_ascii_graphic)
        }) {
            blanked[at..at + 16].fill(0);
        }
    }
    blanked
}

impl Reencode for Shrinker {
    type Error = Infallible;

    fn function_index(&mut self, function: u32) -> Result<u32, Error> {
        let own = function.checked_sub(self.imported);
        Ok(own.map_or(function, |own| self.imported + self.places[own as usize]))
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader<'_>,
    ) -> Result<(), Error> {
        let types = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order.iter().for_each(|&function| _ = functions.function(types[function]));
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader<'_>,
    ) -> Result<(), Error> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order
            .clone()
            .into_iter()
            .try_for_each(|it| self.parse_function_body(code, bodies[it].clone()))
    }

    fn parse_function_body(
        &mut self,
        code: &mut CodeSection,
        body: FunctionBody<'_>,
    ) -> Result<(), Error> {
        let mut kept = Vec::new();
        for operator in body.get_operators_reader()? {
            match (operator?, kept.last()) {
                (Operator::Unreachable, Some(Operator::Call { function_index }))
                    if self.panics.contains(function_index) =>
                {
                    kept.pop();
                    // A trap takes any stack, so what only pushes the arguments can go.
                    while kept
                        .pop_if(|it| {
                            matches!(
                                it,
                                Operator::I32Const { .. }
                                    | Operator::LocalGet { .. }
                                    | Operator::I32Add
                            )
                        })
                        .is_some()
                    {}
                    kept.push(Operator::Unreachable);
                }
                (operator, _) => kept.push(operator),
            }
        }
        let mut function = self.new_function_with_parsed_locals(&body)?;
        for operator in kept {
            function.instruction(&self.instruction(operator)?);
        }
        code.function(&function);
        Ok(())
    }

    fn parse_data(&mut self, section: &mut DataSection, data: Data<'_>) -> Result<(), Error> {
        if let DataKind::Active { memory_index, offset_expr } = &data.kind
            && let Operator::I32Const { value } = offset_expr.get_operators_reader().read()?
        {
            let bytes = without_locations(data.data, value as usize);
            section.active(*memory_index, &ConstExpr::i32_const(value), bytes);
            return Ok(());
        }
        wasm_encoder::reencode::utils::parse_data(self, section, data)
    }

    fn parse_custom_section(
        &mut self,
        _: &mut Module,
        _: CustomSectionReader<'_>,
    ) -> Result<(), Error> {
        Ok(())
    }
}
