; Eloquent, jobs and events.

; function artist() { return $this->belongsTo(Artist::class); } is also the property `artist`.
((method_declaration name: (_) @_method body: (_ (return_statement) @_return))
  (#split! @_return "^return [$]this\\s*->(?:belongsTo|hasOne|morphOne|hasOneThrough)[(]\\s*(?<_model>\\w+)::class")
  (#spell! @type @_model)
  (#spell! @ref.ref @type)
  (#spell! @space.type @type)
  (#spell! @name @_method)
  (#spell! @def.attr @name))
((method_declaration name: (_) @_method body: (_ (return_statement) @_return))
  (#split! @_return
    "^return [$]this\\s*->(?:hasMany|belongsToMany|morphMany|morphToMany|hasManyThrough)[(]\\s*(?<_model>\\w+)::class")
  (#spell! @type @_model "[]")
  (#spell! @list @type)
  (#spell! @inner @_model)
  (#spell! @ref.ref @inner)
  (#spell! @space.type @inner)
  (#set! type "array")
  (#spell! @name @_method)
  (#spell! @def.attr @name))

; scopeActive() is called as active(), and getFullNameAttribute() is read as full_name.
((method_declaration name: (_) @_method) @entry
  (#match? @_method "^(scope[A-Z]\\w*|[gs]et[A-Z]\\w*Attribute)$"))
((class_declaration name: (_) @about body: (_ (method_declaration name: (_) @key) @provide))
  (#match? @key "^(scope[A-Z]\\w*|get[A-Z]\\w*Attribute)$")
  (#replace! @key "^scope|^get|Attribute$" "")
  (#inflect! @key "snake")
  (#set! space "laravel-member"))
((method_declaration return_type: (_) @_type) @entry (#eq? @_type "Attribute"))
((class_declaration name: (_) @about body: (_ (method_declaration name: (_) @key return_type: (_) @_type) @provide))
  (#eq? @_type "Attribute")
  (#inflect! @key "snake")
  (#set! space "laravel-member"))
([(member_access_expression object: (_) @about name: (name) @name)
  (member_call_expression object: (_) @about name: (name) @name)
  (scoped_call_expression scope: (_) @about name: (name) @name)] @require
  (#spell! @key @name)
  (#inflect! @key "snake")
  (#set! optional)
  (#set! kind "call")
  (#set! space "laravel-member"))

; Song::factory() is a SongFactory and runs its definition(). Song::factory()->count(2)->live() uses its state live().
((class_declaration name: (_) @key (base_clause)) @provide
  (#match? @key ".Factory$")
  (#spell! @key)
  (#set! space "laravel-factory"))
((class_declaration name: (_) @key (base_clause) body: (_ (method_declaration name: (_) @_method) @provide))
  (#match? @key ".Factory$")
  (#spell! @key @key "@" @_method)
  (#replace! @key "@(definition|configure)$" "@factory")
  (#set! space "laravel-factory"))
((scoped_call_expression scope: [(name) @_model (qualified_name (name) @_model)] name: (name) @_method)
  (#eq? @_method "factory")
  (#spell! @_keys @_method " " @_model "Factory " @_model "Factory@factory")
  (#split! @_keys " (?<require>(?<key>(?<name>\\w+)\\S*))")
  (#set! all)
  (#set! likely)
  (#set! optional)
  (#set! kind "call")
  (#set! space "laravel-factory"))
((member_call_expression object: [(member_call_expression) (scoped_call_expression)] @_chain name: (name) @name)
  (#split! @_chain "^[\\w\\\\]*?(?<_model>\\w+)::factory[(]")
  (#spell! @require @name)
  (#spell! @key @_model "Factory@" @name)
  (#set! likely)
  (#set! optional)
  (#set! kind "call")
  (#set! space "laravel-factory"))

; ProcessSong::dispatch($song), dispatch(new ProcessSong($song)) and event(new SongLiked($song)) run a `handle`:
; the job's own, or that of each listener that takes the event.
((class_declaration name: (_) @about body: (_ (method_declaration name: (_) @_method) @provide))
  (#eq? @_method "handle")
  (#set! space "laravel-dispatch"))
((method_declaration name: (_) @_method parameters: (_ . (simple_parameter type: (_) @about name: (_) @_name)) @provide)
  (#eq? @_method "handle")
  (#eq? @_name "$event")
  (#set! space "laravel-dispatch"))
([(scoped_call_expression name: (name) @name arguments: (arguments . (argument (object_creation_expression) @about)))
  (scoped_call_expression scope: (name) @about name: (name) @name)
  (function_call_expression function: (name) @name arguments: (arguments . (argument (_) @about)))] @require
  (#match? @name "^(event|dispatch(Sync|_sync|If|Unless|AfterResponse)?)$")
  (#set! all)
  (#set! optional)
  (#set! kind "call")
  (#set! space "laravel-dispatch"))

; What the framework calls on requests, resources, providers, middleware, commands, mail, migrations and factories.
((declaration_list (method_declaration name: (_) @_method) @entry)
  (#any-of? @_method
    "handle" "boot" "booted" "register" "rules" "authorize" "messages" "prepareForValidation" "toArray" "toMail" "via"
    "envelope" "content" "broadcastOn" "casts" "definition" "up" "down" "failed" "terminate"))
