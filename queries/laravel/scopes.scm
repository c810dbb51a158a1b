; Scopes and accessors, where the type of the receiver is not known. Their uses do not spell the method's name, so
; without these links they would not even be mentions.

; function scopePinned() is ->pinned(), and getFullNameAttribute() is ->full_name.
((method_declaration name: (_) @key) @provide
  (#match? @key "^(scope[A-Z]\\w*|get[A-Z]\\w*Attribute)$")
  (#replace! @key "^scope|^get|Attribute$" "")
  (#inflect! @key "snake")
  (#set! space "laravel-member-name"))

; Those of a trait serve the models that use it.
((trait_declaration name: (_) @about body: (_ (method_declaration name: (_) @key) @provide))
  (#match? @key "^(scope[A-Z]\\w*|get[A-Z]\\w*Attribute)$")
  (#replace! @key "^scope|^get|Attribute$" "")
  (#inflect! @key "snake")
  (#set! space "laravel-member"))

; Article::published()->pinned() is still a query for articles.
((member_call_expression object: [(member_call_expression) (scoped_call_expression)] @_chain name: (name) @name)
  (#split! @_chain "^(?<about>(?<ref.ref>(?<space.type>(?<skip>[A-Z]\\w*))))::")
  (#spell! @key @name)
  (#inflect! @key "snake")
  (#spell! @require @key)
  (#set! likely)
  (#set! optional)
  (#set! kind "call")
  (#set! space "laravel-member"))

; $query->pinned(), $user->articles()->pinned(), $author->full_name
([(member_call_expression object: (_) @_query name: (name) @name)
  (member_access_expression object: (_) @_record name: (name) @name @_attribute)]
  (#match? @_query "^([$](q|query|builder)\\b|([$]\\w+\\s*->|self::|static::)\\w+[(])")
  (#not-any-of? @_record "$this" "$request")
  (#match? @_attribute "[a-z]_[a-z]")
  (#spell! @key @name)
  (#inflect! @key "snake")
  (#spell! @require @key)
  (#set! likely)
  (#set! optional)
  (#set! kind "call")
  (#set! space "laravel-member-name"))

; $articles->pinned(), where $articles is declared as a builder or a relation
((member_call_expression object: (variable_name) @_query name: (name) @name)
  (#not-match? @_query "^[$](this|q|query|builder)$")
  (#comes-from? @_query "Illuminate.Database.Eloquent.Builder" "Illuminate.Database.Eloquent.Relations")
  (#spell! @key @name)
  (#inflect! @key "snake")
  (#spell! @require @key)
  (#set! likely)
  (#set! optional)
  (#set! kind "call")
  (#set! space "laravel-member-name"))

; ->scopes('pinned'), ->scopes(['pinned']), protected $appends = ['full_name']
([(member_call_expression name: (_) @_list arguments: (_) @_names)
  (scoped_call_expression name: (_) @_list arguments: (_) @_names)
  (property_element name: (_) @_list default_value: (_) @_names)]
  (#any-of? @_list "scopes" "append" "setAppends" "$appends")
  (#split! @_names "['\"](?<name>\\w+)['\"]")
  (#spell! @key @name)
  (#inflect! @key "snake")
  (#spell! @require @key)
  (#set! all)
  (#set! likely)
  (#set! optional)
  (#set! kind "call")
  (#set! space "laravel-member-name"))

; $author->initials is Author's getInitialsAttribute(). One word is too common to go by, but for the variable's name.
((class_declaration name: (_) @_class body: (_ (method_declaration name: (_) @key) @provide))
  (#match? @key "^get[A-Z][a-z0-9]*Attribute$")
  (#replace! @key "^get|Attribute$" "")
  (#spell! @key @_class "@" @key)
  (#inflect! @key "lower")
  (#set! space "laravel-accessor"))
((member_access_expression object: (variable_name (name) @_record) name: (name) @name)
  (#not-any-of? @_record "this" "request")
  (#match? @name "^[a-z0-9]+$")
  (#spell! @key @_record "@" @name)
  (#inflect! @key "lower")
  (#spell! @require @key)
  (#set! likely)
  (#set! optional)
  (#set! kind "call")
  (#set! space "laravel-accessor"))

; $author->full_name = $name and Author::create(['full_name' => $name]) run setFullNameAttribute().
((method_declaration name: (_) @key) @provide
  (#match? @key "^set[A-Z]\\w*Attribute$")
  (#replace! @key "^set|Attribute$" "")
  (#inflect! @key "snake")
  (#set! space "laravel-mutator"))
([(assignment_expression left: (member_access_expression name: (name) @name))
  (_ name: (name) @_method arguments: (arguments (argument (array_creation_expression
    (array_element_initializer . (string (string_content) @name) . (_))))))]
  (#any-of? @_method "create" "make" "fill" "forceFill" "update" "firstOrCreate" "firstOrNew" "updateOrCreate")
  (#spell! @key @name)
  (#inflect! @key "snake")
  (#spell! @require @key)
  (#set! all)
  (#set! likely)
  (#set! optional)
  (#set! kind "call")
  (#set! space "laravel-mutator"))
