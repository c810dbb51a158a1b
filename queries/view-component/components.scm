; A component renders the template beside it, which runs as its method.

([(program (class) @provide) (module body: (_ (class) @provide))]
  (#set! path "(?:^|/)(components/.*)[.]rb$")
  (#set! key "{1}")
  (#set! space "rails-controller"))
([(program (class superclass: (_) @require)) (module body: (_ (class superclass: (_) @require)))]
  (#set! path "(?:^|/)(components/.*)[.]rb$")
  (#set! key "{1}")
  (#set! all)
  (#set! optional)
  (#set! kind "call")
  (#set! space "rails-view"))

; renders_one :title gives title and with_title, and renders_many :rows gives rows and with_row.
((call !receiver method: (_) @_method arguments: (argument_list . (simple_symbol) @name @def.attr))
  (#any-of? @_method "renders_one" "renders_many"))
((call !receiver method: (_) @_method arguments: (argument_list . (simple_symbol) @_slot))
  (#any-of? @_method "renders_one" "renders_many")
  (#replace! @_slot "^:" "")
  (#inflect! @_slot "singular")
  (#spell! @name "with_" @_slot)
  (#spell! @def.attr @name))
