// The part of the standard library that hands back what it is given, and the method names too common to guess from.

// An optional is read as the type that it wraps, so every type has the methods of `Optional`.
protocol Any {
    func map<R>(_ change: (Self) -> R) -> R
    func flatMap<R>(_ change: (Self) -> R) -> R
    var allCases: [Self] { get }
}

class String: StringProtocol {
    var count: Int
    var isEmpty: Bool
    var description: String
    func hasPrefix() -> Bool {}
    func hasSuffix() -> Bool {}
    func lowercased() -> String {}
    func data() -> Data {}
}

class Substring: StringProtocol {}
class XCTestCase: XCTest {}

struct Iterator<Element> {
    func next() -> Element {}
}

class Sequence<Element> {
    var count: Int
    var isEmpty: Bool
    var first: Element
    var last: Element
    subscript(_ at: Int) -> Element {}
    func makeIterator() -> Iterator<Element> {}

    func first(where test: (Element) -> Bool) -> Element {}
    func last(where test: (Element) -> Bool) -> Element {}
    func min(by order: (Element, Element) -> Bool) -> Element {}
    func max(by order: (Element, Element) -> Bool) -> Element {}
    func remove(at: Int) -> Element {}
    func removeFirst() -> Element {}
    func removeLast() -> Element {}
    func popLast() -> Element {}
    func randomElement() -> Element {}
    func reduce<R>(_ start: R, _ combine: (R, Element) -> R) -> R {}
    func reduce<R>(into start: R, _ combine: (R, Element) -> Void) -> R {}

    func append(_ item: Element) {}
    func append(contentsOf items: [Element]) {}
    func insert(_ item: Element, at: Int = 0) {}
    func forEach(_ visit: (Element) -> Void) {}
    func removeAll(where test: (Element) -> Bool) {}
    func sort(by order: (Element, Element) -> Bool) {}
    func contains(_ item: Element) -> Bool {}
    func contains(where test: (Element) -> Bool) -> Bool {}
    func allSatisfy(_ test: (Element) -> Bool) -> Bool {}
    func firstIndex(where test: (Element) -> Bool) -> Int {}
    func joined() -> String {}

    func filter(_ test: (Element) -> Bool) -> Self {}
    func sorted(by order: (Element, Element) -> Bool) -> [Element] {}
    func reversed() -> [Element] {}
    func shuffled() -> [Element] {}
    func prefix() -> [Element] {}
    func suffix() -> [Element] {}
    func dropFirst() -> [Element] {}
    func dropLast() -> [Element] {}
    var lazy: Self
    func enumerated() -> [(Int, Element)] {}
    func map<R>(_ change: (Element) -> R) -> [R] {}
    func compactMap<R>(_ change: (Element) -> R) -> [R] {}
    func flatMap<R>(_ change: (Element) -> [R]) -> [R] {}
}

class Collection<Element>: Sequence<Element> {}
class BidirectionalCollection<Element>: Collection<Element> {}
class RandomAccessCollection<Element>: BidirectionalCollection<Element> {}
class RangeReplaceableCollection<Element>: Collection<Element> {}

class Array<Element>: RandomAccessCollection<Element>, RangeReplaceableCollection<Element> {
    init(_ items: Sequence<Element>) {}
}

class Set<Element>: Collection<Element> {
    init(_ items: Sequence<Element>) {}
}

class AsyncStream<Element>: Sequence<Element> {}

class Dictionary<Key, Value>: Collection<(Key, Value)> {
    var keys: [Key]
    var values: [Value]
    subscript(_ key: Key) -> Value {}
    func removeValue(forKey key: Key) -> Value {}
    func mapValues<R>(_ change: (Value) -> R) -> [Key: R] {}
}

enum Result<Success, Failure> {
    case success(Success)
    case failure(Failure)

    func get() -> Success {}
    func map<R>(_ change: (Success) -> R) -> Result<R, Failure> {}
    func flatMap<R>(_ change: (Success) -> Result<R, Failure>) -> Result<R, Failure> {}
    func mapError<R>(_ change: (Failure) -> R) -> Result<Success, R> {}
}

func zip<A, B>(_ first: Sequence<A>, _ second: Sequence<B>) -> [(A, B)] {}
func min<T>(_ values: T...) -> T {}
func max<T>(_ values: T...) -> T {}
func XCTUnwrap<T>(_ value: T) -> T {}
func XCTAssertEqual<T>(_ actual: T, _ expected: T, _ message: String = "") {}
func XCTAssertNotEqual<T>(_ actual: T, _ expected: T, _ message: String = "") {}
