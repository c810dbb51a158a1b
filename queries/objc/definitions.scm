; What Objective-C declares beyond C, whose queries follow these.

[(class_declaration) (protocol_forward_declaration) (property_attributes_declaration)] @skip
((module_import . path: (identifier) @import.file) @import (#set! bind "nothing"))

; ---- Classes

; An implementation, a category and a class extension all add to the class that an interface declares.
(class_interface . (identifier) @owner "(") @extension
(class_implementation . (identifier) @owner) @extension
[(class_interface category: (_) @skip) (class_implementation category: (_) @skip)]
((class_interface . (identifier) @name) @def.class
  (#not-match? @def.class "^[^:\\n]*@interface\\s+\\w+\\s*(<[^>]*>\\s*)?\\("))
(protocol_declaration . (identifier) @name) @def.class @abstract

(class_interface superclass: (_) @ref.inh)
(class_interface [superclass: (_) ")"] (parameterized_arguments (type_name (type_identifier) @ref.inh)))
(protocol_declaration (protocol_reference_list (identifier) @ref.inh))

; ---- Methods

; A method is named by its whole selector: `heatTo:forMinutes:`.
([(method_definition (method_type)? @returns . [(identifier) @name (method_parameter ":" @name)]+)
  (method_declaration (method_type)? @returns . [(identifier) @name (method_parameter ":" @name)]+)] @def.method
  (#spell! @name @name))
(method_definition (compound_statement) @body) @of
(method_declaration) @declaration
[(method_definition "+" @static) (method_declaration "+" @static)]
(method_parameter (method_type)? @type . (identifier) @name) @param
[(method_definition "..." @param.rest) (method_declaration "..." @param.rest)]

; XCTest runs each `test...` that takes nothing.
((method_definition "-" (method_type) . (identifier) @_name . (compound_statement)) @test (#match? @_name "^test"))

; ---- Properties, instance variables and locals

[(property_declaration (struct_declaration
   [(type_identifier) (generic_specifier) (typedefed_specifier) (primitive_type) (sized_type_specifier)
    (struct_specifier) (enum_specifier)] @type
   (struct_declarator . (_) @name)))
 (instance_variable (struct_declaration
   [(type_identifier) (generic_specifier) (typedefed_specifier) (primitive_type) (sized_type_specifier)
    (struct_specifier) (enum_specifier)] @type
   (struct_declarator . (_) @name)))] @def.attr

(block_pointer_declarator declarator: (_) @inner) @declarator
(for_statement type: (_) @type . (_) @name . "in" . (_) @each) @local
(catch_clause (type_name (type_identifier) @type (pointer_declarator) @name) @local)
(catch_clause) @scope.block

; @interface Rack<Item> : NSObject
(class_interface (parameterized_arguments (type_name (type_identifier) @name) @typeparam) . ":")
