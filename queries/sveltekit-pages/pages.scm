; src/routes/jars/[id]/+page.svelte
((document) @provide
  (#set! space "url") (#set! key "/{1}") (#set! verb "GET")
  (#set! path "(?:^|/)src/routes/(.*)[+]page(?:@[^/]*)?[.]svelte$"))

; A page or a layout runs the load functions beside it.
((document) @_file
  (#spell! @require "load")
  (#spell! @name "load")
  (#set! space "sveltekit-load") (#set! key "{1}") (#set! path "^(.*[+](?:page|layout))(?:@[^/]*)?[.]svelte$")
  (#set! kind "call") (#set! all) (#set! optional))

; <a href="/jars">
((attribute (attribute_name) @_attribute (quoted_attribute_value (attribute_value) @key)) @require
  (#eq? @_attribute "href")
  (#match? @key "^/")
  (#replace! @key "\\{[^}]*\\}" "{?}")
  (#set! space "url") (#set! verb "GET") (#set! optional))
