; Tests that are blocks, in RSpec and in Rails' own tests. Each is a symbol that is named by its title.

; it "adds up" do ... end
((call !receiver method: (_) @_method arguments: (argument_list . (string) @name) block: (_) @body) @def.function @test
  (#any-of? @_method "it" "specify" "example" "scenario" "test")
  (#spell! @name))

; it { is_expected.to be_empty }
((call !receiver method: (_) @_method !arguments block: (_) @body) @def.function @test
  (#any-of? @_method "it" "specify")
  (#spell! @name @body)
  (#replace! @name "^(do|[{])\\s*|\\s*(end|[}])$" "")
  (#replace! @name "\\s+" " "))

; expect(boat).to be_moored calls `moored?`, and have_sail calls `has_sail?`.
((call
   receiver: [(call arguments: (argument_list . (_) @receiver .)) (identifier) @receiver]
   method: (_) @_verb
   arguments: (argument_list . [(identifier) @_matcher (call !receiver method: (_) @_matcher)]))
  (#any-of? @_verb "to" "not_to" "to_not" "should" "should_not")
  (#match? @_matcher "^(be|have)_")
  (#not-match? @_matcher
    "^(be_(nil|truthy|false?y|within|between|an?|(an?_)?(instance|kind)_of)|have_(received|attributes))$")
  (#spell! @member @_matcher "?")
  (#replace! @member "^be_(an?_)?" "")
  (#replace! @member "^have_" "has_")
  (#spell! @ref.call @member))
