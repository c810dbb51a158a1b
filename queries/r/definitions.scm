; What R code declares.

(comment) @doc

; source("helpers/clean.R"), source(file.path(root, "clean.R")), source(here::here("R", "clean.R"))
((call
  function: (_) @_source
  arguments: (arguments
    . (argument value: [(string) @import.file (call (arguments (argument value: (string) @import.file) .))]))) @import
  (#any-of? @_source "source" "sys.source" "base::source")
  (#set! bind "include"))

; library(dplyr)
((call function: (_) @_library arguments: (arguments . (argument value: [(identifier) (string)] @import.file))) @import
  (#any-of? @_library "library" "require" "requireNamespace")
  (#set! bind "nothing"))

; test_that("adds up", { ... }). Nothing can call it.
((call
  function: (_) @_test
  arguments: (arguments . (argument value: (string) @name @space.macro) (argument value: (braced_expression) @body)))
  @def.function @test
  (#any-of? @_test "test_that" "testthat::test_that" "it"))

; ---- Classes

; Cart <- R6Class("Cart", inherit = Basket, public = list(total = function() ...)), perhaps in suppressMessages(...)
((binary_operator
  lhs: (identifier) @name
  operator: ["<-" "="]
  rhs: (call function: (_) @_maker arguments: (_) @body)) @def.class
  (#match? @_maker "^(\\w+::)?(R6Class|setRefClass|setClass|ggproto|new_class)$"))
((binary_operator
  lhs: (identifier) @name
  operator: ["<-" "="]
  rhs: (call function: (_) @_wrapper
    arguments: (arguments . (argument value: (call function: (_) @_maker arguments: (_) @body)) .))) @def.class
  (#match? @_wrapper "^(suppress\\w+|invisible|local)$")
  (#match? @_maker "^(\\w+::)?(R6Class|setRefClass|setClass|ggproto|new_class)$"))
((call
  function: (_) @_maker
  arguments: (arguments (argument name: (_) @_section value: (call (arguments
    (argument name: (_) @name value: (_) @value) @def.attr)))))
  (#match? @_maker "^(\\w+::)?(R6Class|setRefClass)$")
  (#any-of? @_section "public" "private" "active" "methods" "fields"))
((call
  function: (_) @_maker
  arguments: (arguments (argument !name value: (call function: (_) @_list (arguments
    (argument name: (_) @name value: (_) @value) @def.attr)))))
  (#match? @_maker "^(\\w+::)?R6Class$")
  (#eq? @_list "list"))
((argument name: (_) @_section value: (call (arguments (argument value: (function_definition)) @property)))
  (#eq? @_section "active"))
((argument name: (_) @_name value: (function_definition)) @constructor (#eq? @_name "initialize"))
((call
  function: (_) @_maker
  arguments: (arguments (argument name: (_) @_key
    value: [(identifier) (namespace_operator) (string) @word] @ref.inh)))
  (#match? @_maker "^(\\w+::)?(R6Class|setRefClass|setClass|new_class)$")
  (#any-of? @_key "inherit" "contains" "parent"))

; self$gauge <- Gauge$new() gives a field its value.
((binary_operator
  lhs: (extract_operator lhs: (identifier) @_self rhs: (identifier) @name)
  operator: ["<-" "="]
  rhs: (call function: (extract_operator rhs: (_) @_new)) @value) @def.attr
  (#any-of? @_self "self" "private" ".self")
  (#eq? @_new "new")
  (#set! assigns))

; Cart$set("public", "total", function() ...) and Cart$methods(total = function() ...)
((program (call
  function: (extract_operator lhs: (identifier) @owner rhs: (_) @skip)
  arguments: (arguments . (argument value: (string) @_section) . (comma)
    . (argument value: (string) @name) . (comma) . (argument value: (_) @value))) @def.variable)
  (#eq? @skip "set")
  (#match? @_section "^.(public|private|active).$"))
((program (call
  function: (extract_operator lhs: (identifier) @owner rhs: (_) @skip)
  arguments: (arguments
    [(argument name: (_) @name value: (function_definition) @value) @def.variable
     (argument !name value: (call (arguments
       (argument name: (_) @name value: (function_definition) @value) @def.variable)))])))
  (#eq? @skip "methods"))

; GeomBar <- ggproto("GeomBar", GeomRect, draw = function(self) ...)
((call function: (_) @_maker arguments: (arguments (argument name: (_) @name value: (_) @value) @def.attr))
  (#match? @_maker "^(\\w+::)?ggproto$"))
((call
  function: (_) @_maker
  arguments: (arguments . (argument) . (comma) . (argument !name value: (identifier) @ref.inh)))
  (#match? @_maker "^(\\w+::)?ggproto$"))

; setClass("Cart", ...), setGeneric("total", ...), setMethod("total", "Cart", function(x) ...)
((program (call function: (_) @_maker arguments: (arguments . (argument value: (string) @name))) @def.class)
  (#match? @_maker "^(methods::)?set(Ref)?Class$"))
((call function: (_) @_maker arguments: (arguments . (argument value: (string) @name))) @def.function @wrapped
  (#match? @_maker "^(methods::)?setGeneric$"))
((call
  function: (_) @_maker
  arguments: (arguments
    . (argument value: (string) @name)
    . (comma)
    . (argument value: [(string) @owner @word (call (arguments . (argument value: (string) @owner @word)))])))
  @def.method
  (#match? @_maker "^(methods::)?setMethod$"))

; The slots in setClass("Cart", representation(owner = "Customer")), each with its class
((call
  function: (_) @_maker
  arguments: (arguments (argument value: (call function: (_) @_lists arguments: (arguments
    (argument name: (_) @name value: (string) @type @word) @def.attr))) @_section))
  (#match? @_maker "^(methods::)?setClass$")
  (#match? @_section "^(representation|slots)\\b"))

; A method's first parameter is of the class that the method is for.
((call
  function: (_) @_maker
  arguments: (arguments
    . (argument) . (comma)
    . (argument value: [(string) @type (call (arguments . (argument value: (string) @type)))]) . (comma)
    . (argument value: (function_definition parameters: (parameters . (parameter) @of)))))
  (#match? @_maker "^(methods::)?setMethod$"))

; A function that makes an object: list(get = function() ..., set = function(value) ...)
((function_definition body: (braced_expression
  (call
    function: (_) @_list
    arguments: (arguments (argument name: (identifier) @name value: (function_definition) @value) @def.variable))
    @scope.type @record .))
  (#eq? @_list "list"))

; ---- Functions and variables

; total <- function(cart) ... is a symbol anywhere. In a function, other assignments make locals.
(binary_operator lhs: [(identifier) (string)] @name operator: ["<-" "="] rhs: (function_definition) @value)
  @def.function
((binary_operator lhs: [(identifier) (string)] @name operator: ["<-" "="] rhs: (_) @value) @def.variable
  (#set! assigns))
((binary_operator lhs: (_) @value operator: "->" rhs: (identifier) @name) @def.variable (#set! assigns))

; R itself calls a package's hooks, and a generic calls the methods that are named after it: print.cart
((program (binary_operator lhs: (identifier) @_name rhs: (function_definition)) @entry)
  (#match? @_name
    "^[.]on(Load|Attach|Unload)$|^(print|format|summary|plot|predict|str|toString|length|as[.][a-z]+)[.]"))

; #' @export
((program (comment) @_tag . (binary_operator) @public) (#match? @_tag "^#'\\s*@export"))

; A bare name is as often a column of some data, so another file's variable is no more than likely.
((program (binary_operator rhs: (_) @_value) @private)
  (#not-match? @_value "^(function|\\\\)|^(suppress\\w+[(]\\s*)?[\\w.:]+[(]\\s*[\"']"))

; A file that loads others is a script and no part of a package, whose files all see each other.
((program (call function: (_) @_loads) (binary_operator) @private)
  (#any-of? @_loads "library" "require" "source"))

; A missing argument is no error until it is used.
(parameter name: (dots)) @param.rest @param.keywords
(parameter name: (identifier) @name default: (_)? @value) @param.optional

(for_statement variable: (_) @name @local sequence: (_) @each)

; local({ ... }), observe({ ... })
(argument value: (braced_expression) @scope.block)
[(if_statement consequence: (_) @branch) (if_statement alternative: (_) @branch)]
