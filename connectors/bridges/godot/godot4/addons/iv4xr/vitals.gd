extends RefCounted
# Reads the signs of death off the player's node.

const _Scripts = preload("scripts.gd")
const _Shapes = preload("shapes.gd")
const _Variables = preload("variables.gd")

const HEALTH := "^(cur |current )?(health|hp|hit ?points|life)$"
const DEAD := "^(is )?dead$"
const ALIVE := "^(is )?alive$"
const HEALTH_NODE := "^(health|stats)( component| system| manager)?$"
const BLINKS := "(?i)blink|flicker|flash|invuln|invinc|i_?frames"
const LONGEST_BLINK := 0.5

var is_dead := false

var _node: Node
var _colliders: Array[Node]
var _may_blink: bool
# The node that has the player's health, which may be a component.
var _keeper: Node
var _health: Array
var _dead: Array
var _alive: Array
var _has_lived := false
var _hidden_since := INF


func _init(node: Node) -> void:
	_node = node
	_colliders = _Shapes.find(node, _Shapes.collides)
	if _Shapes.collides(node):
		_colliders = [node]
	_may_blink = _colliders.is_empty() or _Scripts.says(_Scripts.code_of(node), BLINKS)
	node.visibility_changed.connect(_on_visibility_changed)
	_dead = _variables(node, DEAD)
	_alive = _variables(node, ALIVE)
	_keeper = node
	_health = _variables(node, HEALTH)
	for child in node.get_children():
		if _Scripts.says(_Scripts.words_of(child.name), HEALTH_NODE) and not _has_health():
			_keeper = child
			_health = _variables(child, HEALTH)


func update(time: float) -> void:
	var is_away: bool = not _node.visible and not _can_collide()
	_hidden_since = minf(_hidden_since, time) if is_away else INF
	var says_dead := _says_dead()
	# Health may be 0 until the game sets it up.
	_has_lived = _has_lived or not says_dead
	is_dead = says_dead and _has_lived
	is_dead = is_dead or (is_away and (not _may_blink or time - _hidden_since > LONGEST_BLINK))


func properties() -> Dictionary:
	var found := _Variables.all_of(_node)
	if not found.has("health") and _has_health():
		found["health"] = _health_now()
	return found


# A blink may be over between two updates.
func _on_visibility_changed() -> void:
	_hidden_since = INF


func _says_dead() -> bool:
	if not _dead.is_empty() and true in _Variables.values_of(_node, _dead):
		return true
	if not _alive.is_empty() and false in _Variables.values_of(_node, _alive):
		return true
	return _has_health() and _health_now() <= 0


func _has_health() -> bool:
	return not _health.is_empty() and typeof(_health_now()) in [TYPE_INT, TYPE_FLOAT]


func _health_now() -> Variant:
	return _Variables.values_of(_keeper, _health)[0] if is_instance_valid(_keeper) else null


func _can_collide() -> bool:
	for collider: Variant in _colliders:
		if is_instance_valid(collider) and _Shapes.has_enabled_shape(collider):
			var is_off: bool = _Shapes.is_area(collider) and not collider.monitoring
			var has_layers: bool = collider.collision_layer | collider.collision_mask != 0
			var is_disabled: bool = collider.process_mode == Node.PROCESS_MODE_DISABLED
			if has_layers and not is_off and not is_disabled:
				return true
	return false


static func _variables(node: Node, pattern: String) -> Array:
	var fits := func(name: String) -> bool: return _Scripts.says(_Scripts.words_of(name), pattern)
	return _Variables.names_of(node).filter(fits)
