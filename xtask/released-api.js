// Reads rustdoc's JSON for a crate, and prints Rust that uses every public item with its exact
// types. That file compiles for as long as the API is kept, whatever is added or moved inside.

import fs from "node:fs";

const { index, paths, root } = JSON.parse(fs.readFileSync(process.argv[2], "utf8"));
const UNSTABLE_TRAITS = ["Freeze", "StructuralPartialEq", "UnsafeUnpin"];
const PRELUDE = /^(Option|String|Vec|Clone|Copy|Default|(Partial)?(Eq|Ord)|Send|Sync|Unpin|(Into)?Iterator)$/;

/** rustdoc writes an enum as its variant's name, or as `{ name: content }`. */
const variant = (value) => (typeof value === "string" ? [value] : Object.entries(value)[0]);
const list = (open, items, close) => (items.length > 0 ? open + items.join(", ") + close : "");
const isOpen = (item) => item.attrs.includes("non_exhaustive");

function unknown(kind) {
  throw new Error(`xtask/released-api.js cannot yet write a \`${kind}\``);
}

/** Every public path, with the id of what it names. */
function exportsOf(module, prefix) {
  return module.inner.module.items.flatMap((id) => {
    const { name, id: target = id, is_glob } = index[id].inner.use ?? { name: index[id].name };
    const path = is_glob ? prefix : `${prefix}::${name}`;
    return index[target].inner.module ? exportsOf(index[target], path) : [[target, path]];
  });
}

const exported = exportsOf(index[root], index[root].name);
const publicPaths = new Map(exported);

function pathOf({ id, args }, context, constraints = []) {
  const [, module, ...rest] = publicPaths.has(id) ? [] : paths[id].path;
  const name = publicPaths.get(id) ?? (PRELUDE.test(rest.at(-1)) ? "" : `std::${module}::`) + rest.at(-1);
  if (args?.parenthesized) return name + signatureOf(args.parenthesized, context);
  const { args: given = [], constraints: bound = [] } = args?.angle_bracketed ?? {};
  const written = [
    ...given.map((each) => (each.type ? typeOf(each.type, context) : lifetimeOf(each.lifetime, context))),
    ...bound.map((each) => `${each.name} = ${typeOf(each.binding.equality.type, context)}`),
  ];
  return name + list("<", [...written, ...constraints], ">");
}

function signatureOf({ inputs, output }, context) {
  const write = (type) => typeOf(type, { ...context, elided: undefined });
  return `(${inputs.map(write).join(", ")})${output ? ` -> ${write(output)}` : ""}`;
}

const lifetimeOf = (written, { elided = "'_" }) => (!written || written === "'_" ? elided : written);

/** The context gives `Self`, and the lifetime that an elided one stands for. */
function typeOf(type, context) {
  const [kind, inner] = variant(type);
  switch (kind) {
    case "primitive":
      return inner;
    case "generic":
      return inner === "Self" ? context.self : inner;
    case "resolved_path":
      return pathOf(inner, context);
    case "tuple":
      return `(${inner.map((part) => typeOf(part, context)).join(", ")}${inner.length === 1 ? "," : ""})`;
    case "slice":
      return `[${typeOf(inner, context)}]`;
    case "array":
      return `[${typeOf(inner.type, context)}; ${inner.len}]`;
    case "impl_trait":
      return `impl ${boundsOf(inner, context)}`;
    case "dyn_trait":
      return `(dyn ${inner.traits.map((each) => pathOf(each.trait, context)).join(" + ")})`;
    case "borrowed_ref": {
      const lifetime = `${lifetimeOf(inner.lifetime, context)} `.replace("'_ ", "");
      return `&${lifetime}${inner.is_mutable ? "mut " : ""}${typeOf(inner.type, context)}`;
    }
    default:
      return unknown(kind);
  }
}

function boundsOf(bounds, context) {
  const write = ([kind, inner]) => {
    if (kind === "outlives") return lifetimeOf(inner, context);
    if (kind === "trait_bound") return (inner.modifier === "maybe" ? "?" : "") + pathOf(inner.trait, context);
    return `use<${inner.map((each) => each.param ?? lifetimeOf(each.lifetime, context)).join(", ")}>`;
  };
  return bounds.map(variant).map(write).join(" + ");
}

/** The parameters and the `where` clause of several items together. */
function genericsOf(all, context) {
  const params = all.flatMap((each) => each.params).filter(({ kind }) => !kind.type?.is_synthetic);
  const predicates = [
    ...params.map(({ name, kind }) => ({ type: { generic: name }, bounds: kind.type?.bounds ?? [] })),
    ...all.flatMap((each) => each.where_predicates).map((each) => each.bound_predicate),
  ];
  const clauses = predicates
    .filter(({ bounds }) => bounds.length > 0)
    .map(({ type, bounds }) => `${typeOf(type, context)}: ${boundsOf(bounds, context)}`);
  return { names: params.map(({ name }) => name), where: list(" where ", clauses, "") };
}

/** Each function is in a block of its own, so they need no names. */
function use(generics, inputs, output, body, qualifier = "") {
  const header = `fn kept${list("<", generics.names, ">")}(${inputs.join(", ")})`;
  return `{ ${qualifier}${header}${output ? ` -> ${output}` : ""}${generics.where} { ${body} } }`;
}

function useFunction({ sig, generics, header }, path, outer = [], context = {}) {
  const all = genericsOf([...outer, generics], context);
  const borrowsSelf = sig.inputs[0]?.[0] === "self" && sig.inputs[0][1].borrowed_ref?.lifetime === null;
  const ofSelf = borrowsSelf ? { ...context, elided: "'s" } : context;
  if (borrowsSelf) all.names.unshift("'s");
  const inputs = sig.inputs.map(([, type], at) => `a${at}: ${typeOf(type, at === 0 ? ofSelf : context)}`);
  const call = `${path}(${inputs.map((_, at) => `a${at}`).join(", ")})`;
  return use(all, inputs, sig.output && typeOf(sig.output, ofSelf), call, header.is_const ? "const " : "");
}

/** Reads each field of a struct or a variant, and builds one where a user could. */
function useFields(item, kind, path, self, generics) {
  const [shape, inner] = variant(kind);
  const ids = inner?.fields ?? inner ?? [];
  const fields = ids.filter((id) => id !== null).map((id) => index[id]);
  const typed = fields.map((field) => `f_${field.name}: ${typeOf(field.inner.struct_field, { self })}`);
  const named = fields.map(({ name }) => `${name}: f_${name}`);
  if (isOpen(item) || inner?.has_stripped_fields || ids.includes(null)) {
    if (fields.length === 0 && item.inner.struct) return [];
    const reads = typed.map((field, at) => `let ${field} = f_${fields[at].name};`).join(" ");
    const pattern = `${path} { ${[...named, ".."].join(", ")} }`;
    return [use(generics, [`value: ${self}`], "", `if let ${pattern} = value { ${reads} }`)];
  }
  const content = shape === "tuple" ? `(${fields.map(({ name }) => `f_${name}`).join(", ")})` : list(" { ", named, " }");
  return [use(generics, typed, self, path + content)];
}

function useImpls(ids) {
  const [lines, traitsByType] = [[], new Map()];
  for (const impl of ids.map((id) => index[id].inner.impl)) {
    if (impl.blanket_impl || impl.is_negative || UNSTABLE_TRAITS.includes(impl.trait?.path)) continue;
    const context = { self: typeOf(impl.for, {}) };
    const items = impl.items.map((id) => index[id]);
    if (impl.trait) {
      const types = items.filter(({ inner }) => inner.assoc_type);
      const constraints = types.map(({ name, inner }) => `${name} = ${typeOf(inner.assoc_type.type, context)}`);
      const key = JSON.stringify([context.self, genericsOf([impl.generics], context)]);
      traitsByType.set(key, [...(traitsByType.get(key) ?? []), pathOf(impl.trait, context, constraints)]);
      continue;
    }
    for (const { name, inner } of items) {
      const path = `<${context.self}>::${name}`;
      if (inner.function) lines.push(useFunction(inner.function, path, [impl.generics], context));
      else lines.push(`const _: ${typeOf(inner.assoc_const.type, context)} = ${path};`);
    }
  }
  for (const [key, traits] of traitsByType) {
    const [self, generics] = JSON.parse(key);
    lines.push(use(generics, [`value: ${self}`], `impl ${traits.sort().join(" + ")}`, "value"));
  }
  return lines;
}

function useItem([id, path]) {
  if (publicPaths.get(id) !== path) return [`use ${path} as _;`];
  const [kind, inner] = variant(index[id].inner);
  if (kind === "function") return [useFunction(inner, path)];
  if (kind === "constant") return [`const _: ${typeOf(inner.type, {})} = ${path};`];
  if (kind !== "struct" && kind !== "enum") return unknown(kind);
  const generics = genericsOf([inner.generics], {});
  const self = path + list("<", generics.names, ">");
  const variants = (inner.variants ?? []).map((each) => index[each]);
  const lines = inner.kind
    ? useFields(index[id], inner.kind, path, self, generics)
    : variants.flatMap((each) => useFields(each, each.inner.variant.kind, `${path}::${each.name}`, self, generics));
  if (kind === "enum" && !isOpen(index[id])) {
    const arms = variants.map(({ name }) => `${path}::${name} { .. }`).join(" | ");
    lines.push(use(generics, [`value: ${self}`], "", `match value { ${arms} => {} }`));
  }
  return [...lines, ...useImpls(inner.impls)];
}

console.log("// Written by `cargo xtask promise`. A line that no longer compiles is a broken promise.\n{");
console.log(`${exported.flatMap(useItem).join("\n")}\n}`);
