; <Link href="/jars">
([(jsx_opening_element
    name: (identifier) @_tag
    (jsx_attribute (property_identifier) @_attribute [(string) @key (jsx_expression (_) @key)]) @require)
  (jsx_self_closing_element
    name: (identifier) @_tag
    (jsx_attribute (property_identifier) @_attribute [(string) @key (jsx_expression (_) @key)]) @require)]
  (#eq? @_attribute "href")
  (#comes-from? @_tag "next/link")
  (#set! space "url") (#set! verb "GET"))
