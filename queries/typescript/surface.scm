; What code elsewhere may not use, what overrides, and which imports are erased.

((accessibility_modifier) @internal (#eq? @internal "private"))
(override_modifier) @override

; import type { Cart } from "./cart", import { type Cart } from "./cart"
(import_statement "type") @types_only
(export_statement "type") @types_only
((import_statement (import_clause) @_names) @types_only (#match? @_names "^[{](\\s*type\\s[^,}]+,?)+\\s*[}]$"))

; declare global { interface Window {} }, declare module "vue" { interface Options {} }: they add to outside types.
(ambient_declaration
  [(statement_block [(interface_declaration) @implicit (export_statement (interface_declaration) @implicit)])
   (module body: (_ [(interface_declaration) @implicit (export_statement (interface_declaration) @implicit)]))])
