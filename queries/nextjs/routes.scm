; Files are routes. A folder that starts with `_` is private, and one like `(.)photo` intercepts another's route.

; ---- The app router

; export async function GET() {}, export const POST = withUser(save), in app/api/jars/route.ts
((export_statement declaration: [
   (function_declaration name: (_) @verb) @provide
   (lexical_declaration (variable_declarator name: (identifier) @verb) @provide)
   (lexical_declaration (variable_declarator name: (object_pattern (_) @verb @provide)))])
  (#any-of? @verb "GET" "POST" "PUT" "PATCH" "DELETE" "HEAD" "OPTIONS")
  (#spell! @verb)
  (#set! space "url") (#set! key "/{1}")
  (#set! path "^(?:.*/src/|(?:.*?/)??)app/((?:(?:[^_(/]|\\([^.])[^/]*/)*)route[.][jt]sx?$"))

; export { handle as GET, POST }
([(export_specifier name: (_) @value alias: (_) @verb) (export_specifier name: (_) @value @verb !alias)] @provide
  (#any-of? @verb "GET" "POST" "PUT" "PATCH" "DELETE" "HEAD" "OPTIONS")
  (#spell! @verb)
  (#set! space "url") (#set! key "/{1}")
  (#set! path "^(?:.*/src/|(?:.*?/)??)app/((?:(?:[^_(/]|\\([^.])[^/]*/)*)route[.][jt]sx?$"))

; export default function Jars() {}, in app/jars/page.tsx
([(export_statement "default" declaration: (_) @provide)
  (export_statement value: [(identifier) (call_expression) (member_expression)] @value) @provide
  (export_statement value: [(arrow_function) (function_expression) (class)]) @provide
  (export_specifier name: (_) @value alias: (_) @_default) @provide]
  (#eq? @_default "default")
  (#set! space "url") (#set! key "/{1}") (#set! verb "GET")
  (#set! path "^(?:.*/src/|(?:.*?/)??)app/((?:(?:[^_(/]|\\([^.])[^/]*/)*)page[.][jt]sx?$"))

; ---- The pages router

; pages/api/jars/[id].ts
([(export_statement "default" declaration: (_) @provide)
  (export_statement value: [(identifier) (call_expression) (member_expression)] @value) @provide
  (export_statement value: [(arrow_function) (function_expression) (class)]) @provide
  (export_specifier name: (_) @value alias: (_) @_default) @provide]
  (#eq? @_default "default")
  (#set! space "url") (#set! key "/api/{1}")
  (#set! path "^(?:.*/src/|(?:apps/)?[^/]+/)?pages/api/(.+)[.][jt]sx?$"))

; pages/jars/[id].tsx. The regex has no look-ahead, so it spells out what is not `api/`.
([(export_statement "default" declaration: (_) @provide)
  (export_statement value: [(identifier) (call_expression) (member_expression)] @value) @provide
  (export_statement value: [(arrow_function) (function_expression) (class)]) @provide
  (export_specifier name: (_) @value alias: (_) @_default) @provide]
  (#eq? @_default "default")
  (#set! space "url") (#set! key "/{1}") (#set! verb "GET")
  (#set! path "^(?:.*/src/|(?:apps/)?[^/]+/)?pages/((?:[^_a]|a[^p]|ap[^i]|api[^/]).*)[.][jt]sx?$"))
