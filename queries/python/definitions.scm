; What Python code declares: symbols, parameters, locals and imports.

; ---- Classes and functions

(decorated_definition) @wrapper
(decorator) @decorator
(comment) @doc

(class_definition name: (identifier) @name body: (block) @body) @def.class
(function_definition name: (identifier) @name return_type: (_)? @returns body: (block) @body) @def.function

; def f():
;     """The docstring."""
(class_definition body: (block . (expression_statement (string) @doc))) @of
(function_definition body: (block . (expression_statement (string) @doc))) @of
(module . (expression_statement . (string) @doc .))

((function_definition name: (identifier) @_name) @constructor (#eq? @_name "__init__"))
((decorator (_) @_name) @static (#resolves-to? @_name "staticmethod" "classmethod"))
((decorator (_) @_name) @declaration (#resolves-to? @_name "typing.overload" "typing_extensions.overload"))

; Projects and libraries have many kinds of property, and name them all so.
((decorator) @property (#match? @property "property$|[.](setter|getter|deleter)$"))
((decorator (_) @_name) @property (#resolves-to? @_name "property" "functools.cached_property"))

; A function inside another is no test, nor is a fixture.
([(module (function_definition name: (_) @_name) @test)
  (module (if_statement (block (function_definition name: (_) @_name) @test)))
  (class_definition body: (block (function_definition name: (_) @_name) @test))]
  (#match? @_name "^test"))
([(module (decorated_definition (function_definition name: (_) @_name) @test) @_whole)
  (module (if_statement (block (decorated_definition (function_definition name: (_) @_name) @test) @_whole)))
  (class_definition body: (block (decorated_definition (function_definition name: (_) @_name) @test) @_whole))]
  (#match? @_name "^test")
  (#not-match? @_whole "^(@.*\\n\\s*)*@([a-z_]+[.])?(fixture|property|cached_property)\\b"))

; Any other decorator may change what the function takes.
((decorator [(call function: (_) @_name) (_) @_name]) @wrapped
  (#not-resolves-to? @_name
    "staticmethod" "classmethod" "abc.abstractmethod" "functools.cache" "functools.lru_cache" "functools.wraps"
    "contextlib.contextmanager" "contextlib.asynccontextmanager" "typing.overload" "typing.override" "typing.final"
    "typing_extensions.overload" "typing_extensions.override" "typing_extensions.final"))

; class Reader(Protocol):
((class_definition superclasses: (argument_list [(subscript value: (_) @_base) (_) @_base])) @structural
  (#resolves-to? @_base "typing.Protocol" "typing_extensions.Protocol"))

; class Colour(Enum): RED = 1
((class_definition
  name: (_) @_class
  superclasses: (_) @_bases
  body: (block (expression_statement (assignment left: (identifier) @_name right: (_)) @variant)))
  (#match? @_bases "Enum|Flag|Choices")
  (#comes-from? @_class "enum" "aenum" "strenum" "django.db.models")
  (#not-match? @_name "^_"))

; Point = namedtuple("Point", "x y") has the fields x and y.
((call
  function: (_) @_make
  arguments: (argument_list . (string) . [(string) (list) (tuple)] @_fields) @scope.type @inner) @same
  (#resolves-to? @_make "collections.namedtuple")
  (#split! @_fields "(?<def.attr>(?<name>[A-Za-z]\\w*))"))

; def first[T: Sized](items: list[T])
(function_definition type_parameters: (type_parameter (type (identifier) @name) @typeparam))
(class_definition type_parameters: (type_parameter (type (identifier) @name) @typeparam))
(type_parameter (type (constrained_type . (type (identifier) @name) (type) @type) @typeparam))

; type Pair = tuple[int, int]
(type_alias_statement
  left: (type [(identifier) @name (generic_type (identifier) @name)])
  right: (_) @type @ref.par) @def.type

; ---- Parameters

(parameters (identifier) @name @param)
(lambda_parameters (identifier) @name @param)
(typed_parameter (identifier) @name type: (_) @type) @param
(default_parameter name: (_) @name value: (_) @value) @param
(typed_default_parameter name: (_) @name type: (_) @type value: (_) @value) @param
(typed_parameter (list_splat_pattern (identifier) @name) type: (_) @type) @param.rest
(typed_parameter (dictionary_splat_pattern (identifier) @name) type: (_) @type) @param.keywords
(parameters (list_splat_pattern (identifier) @name) @param.rest)
(parameters (dictionary_splat_pattern (identifier) @name) @param.keywords)
(lambda_parameters (list_splat_pattern (identifier) @name) @param.rest)
(lambda_parameters (dictionary_splat_pattern (identifier) @name) @param.keywords)
(keyword_separator) @param.separator

; A method's first parameter is its receiver, whatever it is called.
(class_definition body: (block (function_definition
  parameters: (parameters . [(identifier) (typed_parameter (identifier))] @param.self))))
(class_definition body: (block (decorated_definition (function_definition
  parameters: (parameters . [(identifier) (typed_parameter (identifier))] @param.self))) @_method)
  (#not-match? @_method "^(@[^\\n]*\\n[ \\t]*)*@staticmethod"))
((parameters . (identifier) @param.self) (#eq? @param.self "self"))
(decorated_definition
  (decorator (_) @_decorator)
  (function_definition parameters: (parameters . (identifier) @param.self))
  (#resolves-to? @_decorator "classmethod"))

; ---- Variables: symbols in a module or a class, locals in a function

; T = TypeVar("T", bound=Shape)
((assignment
  left: (identifier) @name
  right: (call
    function: (_) @_function
    arguments: (argument_list
      (keyword_argument name: (identifier) @_key value: (_) @type @ref.par (#eq? @_key "bound"))?)))
  @def.variable @placeholder
  (#resolves-to? @_function "typing.TypeVar" "typing_extensions.TypeVar"))

; Pair: TypeAlias = "tuple[int, int]"
((assignment left: (identifier) @name type: (_) @_type right: (_) @type @ref.par) @def.type
  (#resolves-to? @_type "typing.TypeAlias" "typing_extensions.TypeAlias"))

; self.total = 0
((assignment
  left: (attribute object: (identifier) @_self attribute: (identifier) @name)
  type: (_)? @type
  right: (_)? @value) @def.attr
  (#any-of? @_self "self" "cls")
  (#set! assigns))
((assignment left:
  [(pattern_list (attribute object: (identifier) @_self attribute: (identifier) @name))
   (tuple_pattern (attribute object: (identifier) @_self attribute: (identifier) @name))]) @def.attr
  (#any-of? @_self "self" "cls")
  (#set! assigns))

((assignment left: (identifier) @name type: (_)? @type right: (_)? @value) @def.constant
  (#match? @name "^_*[A-Z][A-Z0-9_]*$")
  (#set! assigns))
((assignment left: (identifier) @name type: (_)? @type right: (_)? @value) @def.variable (#set! assigns))
((assignment left: [(pattern_list) (tuple_pattern) (list_pattern)] @pattern right: (_) @value) @def.variable
  (#set! assigns))

; ---- Locals

((named_expression name: (identifier) @name value: (_) @value) @local (#set! assigns) (#set! hoist))
((for_statement left: (_) @pattern @def.variable right: (_) @each) (#set! via "__iter__ __next__") (#set! assigns))
((for_in_clause left: (_) @pattern right: (_) @each) @local (#set! via "__iter__ __next__"))

; with open(path) as file
((with_item value: (as_pattern . (_) @value alias: (as_pattern_target (_) @pattern @def.variable)))
  (#set! via "__enter__ __aenter__")
  (#set! assigns))

; except Timeout as error
(except_clause (as_pattern . (_) @type alias: (as_pattern_target (identifier) @name)) @local)

; case Point(x, y=limit) as point
(case_pattern (dotted_name . (identifier) @name .)) @local
(keyword_pattern (dotted_name . (identifier) @name .)) @local
(splat_pattern (identifier) @name) @local
(as_pattern (case_pattern (class_pattern (dotted_name) @type)?) (identifier) @name) @local

(global_statement (identifier) @outer @skip)
(nonlocal_statement (identifier) @outer @skip)

[(list_comprehension) (set_comprehension) (dictionary_comprehension) (generator_expression)] @scope.block

(if_statement consequence: (block) @branch)
[(elif_clause) (else_clause) (except_clause) (case_clause) (for_statement) (while_statement)] @branch

; ---- Imports, all of which other modules can import in turn

; import shop.cart
((import_statement name: (dotted_name) @import.file) @import (#set! bind "first") (#set! reexport))

; import shop.cart as basket
((import_statement name: (aliased_import name: (_) @import.file alias: (_) @import.alias)) @import (#set! reexport))

; from .cart import Cart, total as sum, *
((import_from_statement
  module_name: (_) @import.file
  [name: (dotted_name (identifier) @import.name)
   name: (aliased_import name: (_) @import.name alias: (_) @import.alias)
   (wildcard_import) @import.all]) @import
  (#set! reexport))

(future_import_statement) @skip
