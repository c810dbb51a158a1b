; pages/jars/[id].vue
((document) @provide
  (#set! space "url") (#set! key "/{1}") (#set! verb "GET")
  (#set! path "^(?:.*/(?:src|app)/|(?:(?:apps|layers)/)?[^/]+/)?pages/(.+?)(?:[.](?:client|server))?[.]vue$"))

; A component needs no import. Its tag is its file's name, after those of its folders unless it starts with them.
((document) @provide
  (#set! space "nuxt-component") (#set! key "{1}")
  (#set! path "(?:^|/)components/(?:.*/)?([\\w-]+)(?:[.](?:client|server|global))?[.]vue$"))
((document) @provide
  (#set! space "nuxt-component") (#set! key "{1}")
  (#set! path "(?:^|/)components/([\\w-]+/[\\w-]+)(?:[.](?:client|server|global))?[.]vue$"))

; <JarLabel>, <LazyJarLabel>, <jar-label>
([(start_tag (tag_name) @key @require) (self_closing_tag (tag_name) @key @require)]
  (#match? @key "^[A-Z]|-")
  (#inflect! @key "pascal")
  (#replace! @key "^Lazy" "")
  (#set! space "nuxt-component") (#set! kind "call") (#set! optional) (#set! likely))

; <JarLabel> for components/jar/Label.vue
([(start_tag (tag_name) @key @require) (self_closing_tag (tag_name) @key @require)]
  (#match? @key "^[A-Z].*[A-Z]|-")
  (#inflect! @key "pascal")
  (#replace! @key "^(?:Lazy)?([A-Z][a-z0-9]*)" "$1/")
  (#inflect! @key "uncapital")
  (#set! space "nuxt-component") (#set! kind "call") (#set! optional) (#set! likely))
