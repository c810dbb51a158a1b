; What `review` holds Swift code to.

(protocol_declaration) @abstract
((protocol_body [(protocol_function_declaration) (protocol_property_declaration)] @abstract)
  (#not-match? @abstract "\\boptional\\s"))
