// The part of the standard library that hands back what it is given, and the method names too common to guess from.

enum Option<T> { Some(T), None }
enum Result<T, E> { Ok(T), Err(E) }
use Option::{None, Some};
use Result::{Err, Ok};

impl<T> Option<T> {
    fn unwrap(self) -> T;
    fn expect(self, message: &str) -> T;
    fn unwrap_or(self, other: T) -> T;
    fn unwrap_or_default(self) -> T;
    fn unwrap_or_else(self, make: impl Fn() -> T) -> T;
    fn get_or_insert(self, other: T) -> T;
    fn get_or_insert_with(self, make: impl Fn() -> T) -> T;
    fn insert(self, other: T) -> T;
    fn map<U>(self, change: impl Fn(T) -> U) -> Option<U>;
    fn map_or<U>(self, other: U, change: impl Fn(T) -> U) -> U;
    fn map_or_else<U>(self, other: impl Fn() -> U, change: impl Fn(T) -> U) -> U;
    fn and_then<U>(self, change: impl Fn(T) -> Option<U>) -> Option<U>;
    fn filter(self, test: impl Fn(T) -> bool) -> Self;
    fn is_some_and(self, test: impl Fn(T) -> bool) -> bool;
    fn is_none_or(self, test: impl Fn(T) -> bool) -> bool;
    fn ok_or<E>(self, error: E) -> Result<T, E>;
    fn ok_or_else<E>(self, error: impl Fn() -> E) -> Result<T, E>;
    fn context<C>(self, context: C) -> Result<T, C>;
    fn or(self, other: Self) -> Self;
    fn or_else(self, make: impl Fn() -> Self) -> Self;
    fn zip<U>(self, other: Option<U>) -> Option<(T, U)>;
    fn take(self) -> Self;
    fn replace(self, other: T) -> Self;
    fn cloned(self) -> Self;
    fn copied(self) -> Self;
    fn as_deref(self) -> Self;
    fn as_deref_mut(self) -> Self;
    fn flatten(self) -> T;
    fn iter(self) -> Iterator<T>;
    fn into_iter(self) -> Iterator<T>;
    fn is_some(self) -> bool;
    fn is_none(self) -> bool;
}

impl<T, E> Result<T, E> {
    fn unwrap(self) -> T;
    fn expect(self, message: &str) -> T;
    fn unwrap_or(self, other: T) -> T;
    fn unwrap_or_default(self) -> T;
    fn unwrap_or_else(self, make: impl Fn(E) -> T) -> T;
    fn unwrap_err(self) -> E;
    fn ok(self) -> Option<T>;
    fn err(self) -> Option<E>;
    fn map<U>(self, change: impl Fn(T) -> U) -> Result<U, E>;
    fn map_err<F>(self, change: impl Fn(E) -> F) -> Result<T, F>;
    fn and_then<U>(self, change: impl Fn(T) -> Result<U, E>) -> Result<U, E>;
    fn or_else(self, change: impl Fn(E) -> Self) -> Self;
    fn is_ok_and(self, test: impl Fn(T) -> bool) -> bool;
    fn context<C>(self, context: C) -> Self;
    fn with_context<C>(self, context: C) -> Self;
    fn is_ok(self) -> bool;
    fn is_err(self) -> bool;
}

trait Into<T> {
    fn into(self) -> T;
}

trait AsRef<T> {
    fn as_ref(self) -> T;
}

trait IntoIterator<T> {
    fn into_iter(self) -> Iterator<T>;
}

trait Iterator<T>: IntoIterator<T> {
    fn next(self) -> Option<T>;
    fn next_back(self) -> Option<T>;
    fn peek(self) -> Option<T>;
    fn last(self) -> Option<T>;
    fn nth(self, position: usize) -> Option<T>;
    fn min(self) -> Option<T>;
    fn max(self) -> Option<T>;
    fn min_by_key<K>(self, key: impl Fn(T) -> K) -> Option<T>;
    fn max_by_key<K>(self, key: impl Fn(T) -> K) -> Option<T>;
    fn find(self, test: impl Fn(T) -> bool) -> Option<T>;
    fn find_map<U>(self, change: impl Fn(T) -> Option<U>) -> Option<U>;
    fn position(self, test: impl Fn(T) -> bool) -> Option<usize>;
    fn any(self, test: impl Fn(T) -> bool) -> bool;
    fn all(self, test: impl Fn(T) -> bool) -> bool;
    fn for_each(self, visit: impl Fn(T));
    fn try_for_each(self, visit: impl Fn(T));
    fn fold<U>(self, start: U, step: impl Fn(U, T) -> U) -> U;
    fn map<U>(self, change: impl Fn(T) -> U) -> Iterator<U>;
    fn filter_map<U>(self, change: impl Fn(T) -> Option<U>) -> Iterator<U>;
    fn flat_map<U>(self, change: impl Fn(T) -> IntoIterator<U>) -> Iterator<U>;
    fn filter(self, test: impl Fn(T) -> bool) -> Iterator<T>;
    fn take_while(self, test: impl Fn(T) -> bool) -> Iterator<T>;
    fn skip_while(self, test: impl Fn(T) -> bool) -> Iterator<T>;
    fn enumerate(self) -> Iterator<(usize, T)>;
    fn zip<U>(self, other: impl IntoIterator<U>) -> Iterator<(T, U)>;
    fn chain<I>(self, other: I) -> Iterator<T>;
    fn take(self, count: usize) -> Iterator<T>;
    fn skip(self, count: usize) -> Iterator<T>;
    fn rev(self) -> Iterator<T>;
    fn peekable(self) -> Iterator<T>;
    fn cloned(self) -> Iterator<T>;
    fn copied(self) -> Iterator<T>;
    fn by_ref(self) -> Iterator<T>;
    fn step_by(self, step: usize) -> Iterator<T>;
    fn inspect(self, visit: impl Fn(T)) -> Iterator<T>;
    fn map_while<U>(self, change: impl Fn(T) -> Option<U>) -> Iterator<U>;
    fn min_by(self, compare: impl Fn(T, T)) -> Option<T>;
    fn max_by(self, compare: impl Fn(T, T)) -> Option<T>;
    fn partition(self, test: impl Fn(T) -> bool) -> (Vec<T>, Vec<T>);
    fn collect(self) -> Vec<T>;
    fn count(self) -> usize;
}

struct Vec<T>;

impl<T> IntoIterator<T> for Vec<T> {}

impl<T> Vec<T> {
    fn new() -> Self;
    fn index(self) -> T;
    fn iter(self) -> Iterator<T>;
    fn iter_mut(self) -> Iterator<T>;
    fn par_iter(self) -> Iterator<T>;
    fn drain<R>(self, range: R) -> Iterator<T>;
    fn get(self, position: usize) -> Option<T>;
    fn get_mut(self, position: usize) -> Option<T>;
    fn first(self) -> Option<T>;
    fn first_mut(self) -> Option<T>;
    fn last(self) -> Option<T>;
    fn last_mut(self) -> Option<T>;
    fn pop(self) -> Option<T>;
    fn pop_front(self) -> Option<T>;
    fn pop_back(self) -> Option<T>;
    fn remove(self, position: usize) -> T;
    fn swap_remove(self, position: usize) -> T;
    fn split_first(self) -> Option<(T, Self)>;
    fn split_last(self) -> Option<(T, Self)>;
    fn split_at(self, position: usize) -> (Self, Self);
    fn windows(self, size: usize) -> Iterator<Self>;
    fn chunks(self, size: usize) -> Iterator<Self>;
    fn as_slice(self) -> Self;
    fn to_vec(self) -> Self;
    fn retain(self, test: impl Fn(T) -> bool);
    fn retain_mut(self, test: impl Fn(T) -> bool);
    fn sort_by(self, compare: impl Fn(T, T));
    fn sort_by_key<K>(self, key: impl Fn(T) -> K);
    fn sort_unstable_by_key<K>(self, key: impl Fn(T) -> K);
    fn push(self, item: T);
    fn extend<I>(self, items: I);
    fn contains(self, item: T) -> bool;
    fn len(self) -> usize;
    fn is_empty(self) -> bool;
    fn clear(self);
}

struct HashMap<K, V>;

impl<K, V> IntoIterator<(K, V)> for HashMap<K, V> {}

impl<K, V> HashMap<K, V> {
    fn index(self) -> V;
    fn get(self, key: K) -> Option<V>;
    fn get_mut(self, key: K) -> Option<V>;
    fn get_key_value(self, key: K) -> Option<(K, V)>;
    fn insert(self, key: K, value: V) -> Option<V>;
    fn remove(self, key: K) -> Option<V>;
    fn remove_entry(self, key: K) -> Option<(K, V)>;
    fn entry(self, key: K) -> Entry<K, V>;
    fn iter(self) -> Iterator<(K, V)>;
    fn iter_mut(self) -> Iterator<(K, V)>;
    fn drain(self) -> Iterator<(K, V)>;
    fn keys(self) -> Iterator<K>;
    fn values(self) -> Iterator<V>;
    fn values_mut(self) -> Iterator<V>;
    fn into_values(self) -> Iterator<V>;
    fn retain(self, test: impl Fn(K, V) -> bool);
    fn contains_key(self, key: K) -> bool;
    fn into_keys(self) -> Iterator<K>;

    // Those of a map that keeps its order.
    fn first_key_value(self) -> Option<(K, V)>;
    fn last_key_value(self) -> Option<(K, V)>;
    fn get_index(self, position: usize) -> Option<(K, V)>;
    fn get_index_mut(self, position: usize) -> Option<(K, V)>;
    fn get_full(self, key: K) -> Option<(usize, K, V)>;
    fn get_full_mut(self, key: K) -> Option<(usize, K, V)>;
    fn get_full_mut2(self, key: K) -> Option<(usize, K, V)>;
    fn iter_mut2(self) -> Iterator<(K, V)>;
    fn shift_remove(self, key: K) -> Option<V>;
    fn swap_remove(self, key: K) -> Option<V>;
    fn shift_remove_entry(self, key: K) -> Option<(K, V)>;
    fn swap_remove_entry(self, key: K) -> Option<(K, V)>;
    fn sort_by(self, compare: impl Fn(K, V, K, V));
}

enum Entry<K, V> { Occupied(OccupiedEntry<K, V>), Vacant(VacantEntry<K, V>) }

impl<K, V> Entry<K, V> {
    fn or_insert(self, value: V) -> V;
    fn or_insert_with(self, make: impl Fn() -> V) -> V;
    fn or_default(self) -> V;
    fn and_modify(self, change: impl Fn(V)) -> Self;
    fn key(self) -> K;
}

struct OccupiedEntry<K, V>;

impl<K, V> OccupiedEntry<K, V> {
    fn key(self) -> K;
    fn key_mut(self) -> K;
    fn remove(self) -> V;
    fn get(self) -> V;
    fn get_mut(self) -> V;
    fn into_mut(self) -> V;
    fn insert(self, value: V) -> V;
}

type VacantEntry<K, V> = OccupiedEntry<K, V>;
type BTreeMap<K, V> = HashMap<K, V>;
type IndexMap<K, V> = HashMap<K, V>;
type IndexSet<T> = Vec<T>;
type FxHashSet<T> = Vec<T>;
type BinaryHeap<T> = Vec<T>;
type Peekable<T> = T;
type FxHashMap<K, V> = HashMap<K, V>;
type VecDeque<T> = Vec<T>;
type HashSet<T> = Vec<T>;
type BTreeSet<T> = Vec<T>;
type ExactSizeIterator<T> = Iterator<T>;
type DoubleEndedIterator<T> = Iterator<T>;

struct String;

impl String {
    fn new() -> Self;
    fn sliced(self) -> str;
    fn deref(self) -> str;
}

struct Mutex<T>;

impl<T> Mutex<T> {
    fn new(value: T) -> Self;
    fn lock(self) -> Result<T, ()>;
    fn read(self) -> Result<T, ()>;
    fn write(self) -> Result<T, ()>;
}

struct RefCell<T>;

impl<T> RefCell<T> {
    fn new(value: T) -> Self;
    fn borrow(self) -> T;
    fn borrow_mut(self) -> T;
    fn into_inner(self) -> T;
    fn get_or_init(self, make: impl Fn() -> T) -> T;
}

type RwLock<T> = Mutex<T>;
type OnceLock<T> = RefCell<T>;
type OnceCell<T> = RefCell<T>;

// These stand for what they hold.
type MutexGuard<T> = T;
type RwLockReadGuard<T> = T;
type RwLockWriteGuard<T> = T;
type Ref<T> = T;
type RefMut<T> = T;
type LazyLock<T> = T;
type LazyCell<T> = T;
type Lazy<T> = T;
type ManuallyDrop<T> = T;

struct Box;

impl Box {
    fn new<T>(value: T) -> T;
    fn clone<T>(value: T) -> T;
}

type Rc = Box;
type Arc = Box;

fn take<T>(place: T) -> T;
fn replace<T>(place: T, value: T) -> T;

// What any type may have, by a derive or a blanket impl.
trait Anything {
    fn clone(self) -> Self;
    fn to_owned(self) -> Self;
    fn as_ref(self) -> Self;
    fn as_mut(self) -> Self;
    fn default() -> Self;
    fn from<T>(value: T) -> Self;
    fn to_string(self) -> String;
    fn into(self);
    fn try_into(self);
    fn as_str(self) -> str;
    fn as_bytes(self);
    fn fmt(self);
    fn eq(self);
    fn cmp(self);
    fn hash(self);
    fn parse(self);
}

// Methods of strings, paths, numbers and streams.
trait Common {
    fn then(self); fn then_some(self); fn starts_with(self); fn ends_with(self); fn strip_prefix(self);
    fn strip_suffix(self);
    fn trim(self); fn split(self); fn split_once(self); fn lines(self); fn chars(self); fn bytes(self); fn join(self);
    fn push_str(self); fn display(self); fn parent(self); fn exists(self); fn write_all(self); fn flush(self);
    fn sum(self);
}
