; What only JavaScript's grammar spells this way. The rest is in ../ecmascript.

(class_heritage (_) @ref.inh)
(field_definition property: [(property_identifier) (private_property_identifier)] @name value: (_)? @value) @def.attr

; this.total = 0
((assignment_expression left: (member_expression object: (this) property: (_) @name) right: (_) @value) @def.attr
  (#set! assigns))

(formal_parameters
  [(identifier) @name @param
   [(object_pattern) (array_pattern)] @pattern @param
   (assignment_pattern left: (_) @pattern right: (_) @value) @param
   (rest_pattern (_) @pattern) @param.rest])
