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
