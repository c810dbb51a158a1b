// The part of the standard library that hands back what it is given, and the method names too common to guess from.
// `Self` stands for the receiver's type.

class Any {
    fun <R> let(block: (Self) -> R): R
    fun <R> use(block: (Self) -> R): R
    fun <R> run(block: Self.() -> R): R
    fun also(block: (Self) -> Unit): Self
    fun apply(block: Self.() -> Unit): Self
    fun takeIf(test: (Self) -> Boolean): Self
    fun takeUnless(test: (Self) -> Boolean): Self
    fun <B> to(second: B): Pair<Self, B>
    fun copy(): Self
    fun valueOf(name: String): Self
    fun values(): Array<Self>
    val entries: List<Self>
    fun toString(): String
    fun equals(other: Any): Boolean
    fun hashCode(): Int
}

fun <R> run(block: () -> R): R
fun <T, R> with(receiver: T, block: T.() -> R): R
fun <R> synchronized(lock: Any, block: () -> R): R
fun <R> withContext(context: Any, block: () -> R): R
fun <R> withTimeout(time: Any, block: () -> R): R
fun <R> coroutineScope(block: () -> R): R
fun <R> runBlocking(context: Any = 0, block: () -> R): R
fun <R> async(context: Any = 0, block: () -> R): Deferred<R>
fun <T> assertNotNull(value: T, message: String = ""): T
fun <R> runCatching(block: () -> R): Result<R>
fun <T> lazy(mode: Any = 0, make: () -> T): Lazy<T>
fun <T> requireNotNull(value: T, message: () -> Any = {}): T
fun <T> checkNotNull(value: T, message: () -> Any = {}): T
fun buildString(block: StringBuilder.() -> Unit): String
fun <T> buildList(block: MutableList<T>.() -> Unit): List<T>
fun <T> buildSet(block: MutableSet<T>.() -> Unit): Set<T>
fun <K, V> buildMap(block: MutableMap<K, V>.() -> Unit): Map<K, V>

fun <T> listOf(vararg items: T): List<T>
fun <T> listOfNotNull(vararg items: T): List<T>
fun <T> mutableListOf(vararg items: T): MutableList<T>
fun <T> arrayListOf(vararg items: T): ArrayList<T>
fun <T> emptyList(): List<T>
fun <T> setOf(vararg items: T): Set<T>
fun <T> mutableSetOf(vararg items: T): MutableSet<T>
fun <T> emptySet(): Set<T>
fun <T> arrayOf(vararg items: T): Array<T>
fun <T> sequenceOf(vararg items: T): Sequence<T>
fun <T> flowOf(vararg items: T): Flow<T>
fun <K, V> mapOf(vararg entries: Pair<K, V>): Map<K, V>
fun <K, V> mutableMapOf(vararg entries: Pair<K, V>): MutableMap<K, V>
fun <K, V> hashMapOf(vararg entries: Pair<K, V>): HashMap<K, V>
fun <K, V> emptyMap(): Map<K, V>

interface CharSequence {
    val length: Int
    fun isEmpty(): Boolean
    fun isNotEmpty(): Boolean
    fun isBlank(): Boolean
    fun startsWith(): Boolean
    fun endsWith(): Boolean
    fun contains(): Boolean
    fun indexOf(): Int
    fun plus(): String
    fun substring(): String
    fun replace(): String
    fun format(): String
    fun trim(): String
    fun trimIndent(): String
    fun trimMargin(): String
    fun removePrefix(): String
    fun removeSuffix(): String
    fun lowercase(): String
    fun uppercase(): String
    fun split(): List<String>
    fun toInt(): Int
    fun toLong(): Long
}

class String : CharSequence, Comparable<String>
interface Comparable<T>
interface Numeric {
    fun toFloat(): Float
    fun toDouble(): Double
    fun toByte(): Byte
    fun toShort(): Short
    fun toByteArray(): ByteArray
}
interface Appendable {
    fun append(): Self
}
class StringBuilder : CharSequence, Appendable
class KClass<T> {
    val java: Class<T>
    val simpleName: String
}
class Class<T> {
    val name: String
    val simpleName: String
    fun newInstance(): T
    fun cast(): T
    fun getConstructor(): Constructor<T>
    fun getDeclaredConstructor(): Constructor<T>
}
class Constructor<T> {
    fun newInstance(): T
}
interface KCallable {
    val name: String
    val returnType: KType
}
interface KType {
    val classifier: Any
    val arguments: List<KTypeProjection>
}
class WeakReference<T>(value: T) {
    fun get(): T
    fun clear()
}
class SoftReference<T>(value: T) : WeakReference<T>
class AtomicReference<T>(value: T) {
    fun get(): T
    fun getAndSet(): T
    fun set()
}
class ThreadLocal<T> {
    fun get(): T
}
class Optional<T> {
    fun get(): T
    fun orElse(): T
    fun orElseThrow(): T
}
open class Throwable {
    val message: String
    val cause: Throwable
}
open class Exception : Throwable
open class RuntimeException : Exception
interface Closeable {
    fun close()
}
class Pair<A, B>(val first: A, val second: B)
class Triple<A, B, C>(val first: A, val second: B, val third: C)
interface Entry<K, V> {
    val key: K
    val value: V
}
interface Lazy<T> {
    val value: T
    fun getValue(): T
}
interface Deferred<T> {
    fun await(): T
}
interface Iterator<T> {
    fun next(): T
    fun hasNext(): Boolean
    fun forEach(visit: (T) -> Unit)
}

class Result<T> {
    fun getOrNull(): T
    fun getOrThrow(): T
    fun getOrElse(): T
    fun onSuccess(visit: (T) -> Unit): Self
    fun onFailure(): Self
    fun <R> map(change: (T) -> R): Result<R>
}

interface Iterable<T> {
    val size: Int
    fun iterator(): Iterator<T>
    fun isEmpty(): Boolean
    fun isNotEmpty(): Boolean
    fun contains(): Boolean
    fun add(): Boolean
    fun addAll(): Boolean
    fun remove(): Boolean
    fun clear()

    fun get(): T
    fun getOrNull(): T
    fun removeAt(): T
    fun removeFirst(): T
    fun removeLast(): T
    fun first(test: (T) -> Boolean): T
    fun firstOrNull(test: (T) -> Boolean): T
    fun last(test: (T) -> Boolean): T
    fun lastOrNull(test: (T) -> Boolean): T
    fun single(test: (T) -> Boolean): T
    fun singleOrNull(test: (T) -> Boolean): T
    fun find(test: (T) -> Boolean): T
    fun minByOrNull(key: (T) -> Any): T
    fun maxByOrNull(key: (T) -> Any): T
    fun reduce(combine: (T, T) -> T): T
    fun <R> fold(start: R, combine: (R, T) -> R): R
    fun <R> firstNotNullOfOrNull(change: (T) -> R): R

    fun forEach(visit: (T) -> Unit)
    fun forEachIndexed(visit: (Int, T) -> Unit)
    fun any(test: (T) -> Boolean): Boolean
    fun all(test: (T) -> Boolean): Boolean
    fun none(test: (T) -> Boolean): Boolean
    fun removeAll(test: (T) -> Boolean): Boolean
    fun count(test: (T) -> Boolean): Int
    fun indexOfFirst(test: (T) -> Boolean): Int
    fun sumOf(amount: (T) -> Int): Int
    fun joinToString(separator: String = "", transform: (T) -> String): String

    fun onEach(visit: (T) -> Unit): Self
    fun filter(test: (T) -> Boolean): List<T>
    fun filterNot(test: (T) -> Boolean): List<T>
    fun takeWhile(test: (T) -> Boolean): List<T>
    fun dropWhile(test: (T) -> Boolean): List<T>
    fun sortedBy(key: (T) -> Any): List<T>
    fun sortedByDescending(key: (T) -> Any): List<T>
    fun distinctBy(key: (T) -> Any): List<T>
    fun filterNotNull(): List<T>
    fun sorted(): List<T>
    fun sortedWith(): List<T>
    fun reversed(): List<T>
    fun distinct(): List<T>
    fun take(): List<T>
    fun drop(): List<T>
    fun dropLast(): List<T>
    fun subList(): List<T>
    fun plus(): List<T>
    fun orEmpty(): Self
    fun toList(): List<T>
    fun asList(): List<T>
    fun toMutableList(): MutableList<T>
    fun toSet(): Set<T>
    fun toMutableSet(): MutableSet<T>
    fun toTypedArray(): Array<T>
    fun asSequence(): Sequence<T>
    fun asIterable(): Iterable<T>

    fun <R> map(change: (T) -> R): List<R>
    fun <R> mapNotNull(change: (T) -> R): List<R>
    fun <R> mapIndexed(change: (Int, T) -> R): List<R>
    fun <R> flatMap(change: (T) -> Iterable<R>): List<R>
    fun <R> filterIsInstance(): List<R>
    fun <R> zip(other: Iterable<R>): List<Pair<T, R>>
    fun withIndex(): List<Pair<Int, T>>
    fun partition(test: (T) -> Boolean): Pair<List<T>, List<T>>
    fun <K> groupBy(key: (T) -> K): Map<K, List<T>>
    fun <K> associateBy(key: (T) -> K): Map<K, T>
    fun <V> associateWith(value: (T) -> V): Map<T, V>
    fun <K, V> associate(entry: (T) -> Pair<K, V>): Map<K, V>
}

interface Collection<T> : Iterable<T>
interface List<T> : Collection<T>
interface Set<T> : Collection<T>
interface MutableCollection<T> : Collection<T>
interface MutableList<T> : List<T>, MutableCollection<T>
interface MutableSet<T> : Set<T>, MutableCollection<T>
class ArrayList<T> : MutableList<T>
class ArrayDeque<T> : MutableList<T>
class LinkedList<T> : MutableList<T>
class CopyOnWriteArrayList<T> : MutableList<T>
class HashSet<T> : MutableSet<T>
class LinkedHashSet<T> : MutableSet<T>

// These are no `Iterable`, but have its methods.
class Array<T> : Iterable<T>
interface Sequence<T> : Iterable<T>
interface Flow<T> : Iterable<T> {
    fun collect(visit: (T) -> Unit)
}
interface StateFlow<T> : Flow<T> {
    val value: T
}
class MutableStateFlow<T>(value: T) : StateFlow<T> {
    fun update(change: (T) -> T)
}

interface Map<K, V> : Iterable<Entry<K, V>> {
    val keys: Set<K>
    val values: Collection<V>
    val entries: Set<Entry<K, V>>
    fun get(): V
    fun getValue(): V
    fun getOrElse(): V
    fun getOrPut(): V
    fun getOrDefault(): V
    fun put(): V
    fun remove(): V
    fun containsKey(): Boolean
    fun plus(): Map<K, V>
    fun toMap(): Map<K, V>
    fun toMutableMap(): MutableMap<K, V>
    fun filter(test: (Entry<K, V>) -> Boolean): Map<K, V>
    fun filterKeys(test: (K) -> Boolean): Map<K, V>
    fun filterValues(test: (V) -> Boolean): Map<K, V>
    fun <R> mapValues(change: (Entry<K, V>) -> R): Map<K, R>
}

interface MutableMap<K, V> : Map<K, V>
class HashMap<K, V> : MutableMap<K, V>
class LinkedHashMap<K, V> : MutableMap<K, V>
class ConcurrentHashMap<K, V> : MutableMap<K, V>
