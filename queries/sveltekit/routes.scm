; export function GET() {}, in src/routes/api/jars/+server.ts
((export_statement declaration: [
   (function_declaration name: (_) @verb) @provide
   (lexical_declaration (variable_declarator name: (identifier) @verb) @provide)])
  (#any-of? @verb "GET" "POST" "PUT" "PATCH" "DELETE" "HEAD" "OPTIONS" "fallback")
  (#replace! @verb "^fallback$" "any")
  (#set! space "url") (#set! key "/{1}") (#set! path "(?:^|/)src/routes/(.*)[+]server[.][jt]s$"))

; export const actions = { ... }, in +page.server.ts
((export_statement declaration: (lexical_declaration (variable_declarator name: (identifier) @_name) @provide))
  (#eq? @_name "actions")
  (#set! space "url") (#set! key "/{1}") (#set! verb "POST")
  (#set! path "(?:^|/)src/routes/(.*)[+]page[.]server[.][jt]s$"))
((export_statement declaration: (lexical_declaration (variable_declarator
   name: (identifier) @_name
   value: (object [(pair) (method_definition)] @entry))))
  (#eq? @_name "actions"))

; export function load() {} gives its data to the page or the layout beside it.
((export_statement declaration: [
   (function_declaration name: (_) @_name) @provide
   (lexical_declaration (variable_declarator name: (identifier) @_name) @provide)])
  (#eq? @_name "load")
  (#set! space "sveltekit-load") (#set! key "{1}")
  (#set! path "^(.*[+](?:page|layout))(?:[.]server)?[.][jt]s$"))

; export function handle() {}, export const prerender = true
((export_statement
   declaration: [(function_declaration name: (_) @_name) (lexical_declaration (variable_declarator name: (_) @_name))])
  @entry
  (#any-of? @_name "load" "handle" "handleError" "handleFetch" "reroute" "prerender" "ssr" "csr" "trailingSlash"))
