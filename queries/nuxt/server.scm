; Server routes are files, and a suffix of the name is the method. A property cannot take it from the path.

; export default defineEventHandler(() => {})
((export_statement value: (call_expression function: (identifier) @_define) @value) @def.variable @export @entry
  (#match? @_define "^(define\\w*EventHandler|eventHandler|defineNuxt(Plugin|RouteMiddleware))$")
  (#set! name "default"))

; server/api/jars/[id].ts
((export_statement value: (_)) @provide
  (#set! space "url") (#set! key "/{1}{2}")
  (#set! path "(?:^|/)server/(?:(api/)|routes/)((?:[^.]|\\[[.]+|[.]\\w+/|[.](?:json|xml|txt))+)[.][jt]s$"))

; server/api/jars/[id].get.ts
((export_statement value: (_)) @provide
  (#set! space "url") (#set! key "/{1}{2}") (#set! verb "GET")
  (#set! path "(?:^|/)server/(?:(api/)|routes/)(.+)[.]get[.][jt]s$"))
((export_statement value: (_)) @provide
  (#set! space "url") (#set! key "/{1}{2}") (#set! verb "POST")
  (#set! path "(?:^|/)server/(?:(api/)|routes/)(.+)[.]post[.][jt]s$"))
((export_statement value: (_)) @provide
  (#set! space "url") (#set! key "/{1}{2}") (#set! verb "PUT")
  (#set! path "(?:^|/)server/(?:(api/)|routes/)(.+)[.]put[.][jt]s$"))
((export_statement value: (_)) @provide
  (#set! space "url") (#set! key "/{1}{2}") (#set! verb "PATCH")
  (#set! path "(?:^|/)server/(?:(api/)|routes/)(.+)[.]patch[.][jt]s$"))
((export_statement value: (_)) @provide
  (#set! space "url") (#set! key "/{1}{2}") (#set! verb "DELETE")
  (#set! path "(?:^|/)server/(?:(api/)|routes/)(.+)[.]delete[.][jt]s$"))
