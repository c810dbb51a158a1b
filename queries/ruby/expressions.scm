; rules: call_site_types named_receivers strict_guesses
; What Ruby expressions stand for, and which names they use. A name that is no local calls a method.

; ---- Constructions

; Cart.new(owner), self.class.new(owner), and new(owner) in a singleton method
((call receiver: [(constant) (scope_resolution)] @ref.call method: (_) @skip arguments: (_)? @args) @new
  (#eq? @skip "new"))
((call receiver: (self) @self.type @ref.call method: (_) @skip arguments: (_)? @args) @new (#eq? @skip "new"))
((call receiver: (_) @callee method: (_) @skip arguments: (_)? @args) @new (#eq? @skip "new"))
((call !receiver method: (identifier) @self.type @ref.call arguments: (_)? @args) @new (#eq? @self.type "new"))

; A bare `new` is the construction, so a piece of it stands for the class.
([(call receiver: (identifier) @new) (operator_assignment right: (identifier) @new)
  (singleton_method body: [(identifier) @new (yield (_ (identifier) @new)) (body_statement . (identifier) @new .)])
  (singleton_method body: (body_statement [(assignment right: (identifier) @new) (yield (_ (identifier) @new))]))]
  (#eq? @new "new")
  (#spell! @self.type @new)
  (#spell! @ref.call @new))
((call receiver: (self) method: (_) @skip) @self.type @skip (#eq? @self.type "self.class"))

; ---- Names and members

[(identifier) (constant) (global_variable)] @ref.ref
(setter (identifier) @skip)
[(instance_variable) (class_variable)] @member
(self) @self
(super) @super @ref.call

(scope_resolution scope: (_) @receiver name: (_) @name) @member
(scope_resolution !scope name: (_) @name) @root

; span(1) calls a method, even where `span` is a local.
(call !receiver method: (identifier) @space.function arguments: (_))

; cart.total = 0 calls `total=`, or sets an attribute.
((assignment left: (call receiver: (_) @receiver method: (_) @member @space.value)) (#set! spelled "{}="))
(call receiver: (_) @receiver method: (_) @member)

; cart.total += 1 calls `total=` as well as `total`.
((operator_assignment left: (call receiver: (_) @receiver method: (_) @_reader))
  (#spell! @member @_reader "="))

; delegate :size, to: :items and def_delegators :@items, :size define `size`, and also call that of the items.
([(call !receiver method: (_) @_method
    arguments: (argument_list (simple_symbol) @_symbol (pair key: (_) @_option value: (_) @_target)))
  (call !receiver method: (_) @_method arguments: (argument_list . (_) @_target (simple_symbol) @_symbol))]
  (#spell! @_form @_method " " @_option)
  (#match? @_form "^(delegate :?to|def_delegators )$")
  (#split! @_target "^:?(?<receiver>(?<word>.+))")
  (#split! @_symbol "^:(?<member>(?<ref.call>(?<pinned>.+)))"))
((call !receiver method: (_) @_method arguments: (argument_list . (_) @_target . (simple_symbol) @_symbol))
  (#eq? @_method "def_delegator")
  (#split! @_target "^:?(?<receiver>(?<word>.+))")
  (#split! @_symbol "^:(?<member>(?<ref.call>(?<pinned>.+)))"))

; before_action :load_cart, method(:total), send(:total)
((call !receiver method: (_) @_method arguments: (argument_list (simple_symbol) @member @space.function))
  (#match? @_method "^((before|after|around)_[a-z_]+|validate|helper_method)$"))
((call !receiver method: (_) @_method arguments: (argument_list (simple_symbol) @member @space.function))
  (#any-of? @_method "private" "protected" "public" "module_function" "private_class_method"))
((call !receiver method: (_) @_method arguments: (argument_list (simple_symbol) @member @space.function))
  (#resolves-to? @_method "method"))
((call receiver: (_) @receiver method: (_) @_method
  arguments: (argument_list . (simple_symbol) @member @ref.call (_)* @arg) @call)
  (#any-of? @_method "send" "public_send" "__send__"))
((call !receiver method: (_) @_method arguments: (argument_list . (simple_symbol) @member @ref.call (_)* @arg) @call)
  (#resolves-to? @_method "send" "public_send" "__send__"))

; carts.map(&:total) calls a method of each element.
((call receiver: (_) @inner method: (_) @_method
  arguments: (argument_list (block_argument "&" @generic @receiver (simple_symbol) @member @ref.call)))
  (#not-any-of? @_method "inject" "reduce" "sort" "each_with_object" "each_with_index" "then"))

; In the body of a class, `self` is the class.
(class "class" @self.type @receiver @skip body: (body_statement (call !receiver method: (identifier) @member)))

; "Shop::Cart"
((string . (string_content) @ref.str .) (#match? @ref.str "^[A-Z][A-Za-z0-9_]*(::[A-Z][A-Za-z0-9_]*)+$"))

; ---- Calls

(call method: (_) @ref.call)

; Collections hand out their elements, or what a block makes of them.
((call receiver: (_) @inner method: (_) @_method !arguments) @element
  (#match? @_method "^(first|last|pop|shift|sample|min|max|find|detect|min_by|max_by)$"))
((call receiver: (_) method: (_) @_method block: (_ body: (_ (_) @inner .))) @list
  (#any-of? @_method "map" "collect" "filter_map")
  (#set! type "Array"))
((call receiver: (_) @inner method: (_) @_method) @same (#any-of? @_method "freeze" "dup" "clone" "tap"))

(call method: (_) @callee arguments: (_) @args) @call
(call method: (_) @inner) @same

(pair key: (hash_key_symbol) @label value: (_) @value) @pair
(argument_list (pair key: (hash_key_symbol) @label !value) @pair)
; show(link:) passes on what `link` gives.
((pair key: (hash_key_symbol) !value) @_pair (#split! @_pair "^(?<ref.ref>(?<pinned>\\w+)):"))
(argument_list (pair key: (simple_symbol) @label value: (_) @value) @pair)
(argument_list (pair) @spread)
[(splat_argument) (hash_splat_argument) (forward_argument) (block_argument)] @spread

; ---- Results: what `return` gives, and the last expression of a method

(return (argument_list . (_) @ref.ret @result .))
[(method body: (body_statement (_) @ref.ret @result .))
 (singleton_method body: (body_statement (_) @ref.ret @result .))]
[(method body: (body_statement (_) @ref.ret @result . [(rescue) (ensure)]))
 (method "=" body: (_) @ref.ret @result) (singleton_method "=" body: (_) @ref.ret @result)]

[(parenthesized_statements (_) @inner .) (begin (_) @inner .) (then (_) @inner .) (else (_) @inner .)
 (when body: (_) @inner)
 (if_modifier body: (_) @inner) (unless_modifier body: (_) @inner)
 (assignment right: (_) @inner) (operator_assignment operator: "||=" right: (_) @inner)] @same
[(if consequence: (_) @inner alternative: (_)? @inner) (elsif consequence: (_) @inner alternative: (_)? @inner)
 (unless consequence: (_) @inner alternative: (_)? @inner) (conditional consequence: (_) @inner alternative: (_) @inner)
 (case [(when) (else)] @inner) (binary operator: ["||" "or"]) (exceptions)] @either
(binary operator: ["&&" "and"] right: (_) @inner) @same

; ---- Values

((element_reference object: (_) @inner) @element (#set! via "[]"))
[(left_assignment_list) (right_assignment_list) (destructured_left_assignment) (destructured_parameter)] @tuple
((array) @list (#set! type "Array"))
([(string_array) (symbol_array)] @literal (#set! type "Array"))
((hash) @literal (#set! type "Hash"))
([(string) (chained_string) (heredoc_beginning)] @literal (#set! type "String"))
([(integer) (float)] @literal (#set! type "Numeric"))
((regex) @literal (#set! type "Regexp"))
((range) @literal (#set! type "Range"))
[(nil) (false) (true) (return)] @literal

; ---- Type tests

; if shape.is_a?(Circle)
([(if condition: (call receiver: (_) @inner method: (_) @_test arguments: (argument_list (_) @type))
    consequence: (_) @within)
  (elsif condition: (call receiver: (_) @inner method: (_) @_test arguments: (argument_list (_) @type))
    consequence: (_) @within)
  (conditional condition: (call receiver: (_) @inner method: (_) @_test arguments: (argument_list (_) @type))
    consequence: (_) @within)
  (binary left: (call receiver: (_) @inner method: (_) @_test arguments: (argument_list (_) @type)) operator: "&&"
    right: (_) @within)] @narrow
  (#any-of? @_test "is_a?" "kind_of?" "instance_of?"))

; return unless shape.is_a?(Circle)
((unless_modifier body: [(return) (next) (call)]
  condition: (call receiver: (_) @inner method: (_) @_test arguments: (argument_list (_) @type))) @narrow @after
  (#any-of? @_test "is_a?" "kind_of?" "instance_of?"))

; case shape when Circle
(case value: (_) @inner (when . pattern: (pattern [(constant) (scope_resolution)] @type) . body: (_) @within) @narrow)

; ---- Text

; "/items/#{number}", "/items/" + number, :items
[(string) (chained_string)] @string
[(string_content) (escape_sequence) (simple_symbol)] @string.piece
(interpolation (_) @string.hole)
(binary left: (_) @string.hole operator: "+" right: (_) @string.hole) @string
