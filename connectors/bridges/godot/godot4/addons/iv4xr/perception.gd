extends RefCounted
# The entities that one agent sees, and those that it finds to be gone.

const _Entity = preload("entity.gd")
const _Eyes = preload("eyes.gd")
const _Finder = preload("finder.gd")
const _Scenes = preload("scenes.gd")

# Rays are costly, so a far entity's result stands for about this many cycles.
const CYCLES_IN_VIEW := 10
const CYCLES_HIDDEN := 5
# In reaches.
const NEAR := 3.0

# The ids that the last look found to be gone.
var gone: Array[String] = []

var _finder: _Finder
var _scenes: _Scenes
var _id: String
var _knows_losses: bool
var _cycle := 0
# Each entity's last seen box, by scene. It is kept until the entity is reported as gone.
var _seen: Dictionary[String, Dictionary] = {}


# With `knows_losses`, an entity is gone at once, and not only when its place is in view.
func _init(finder: _Finder, scenes: _Scenes, id: String, knows_losses: bool) -> void:
	_finder = finder
	_scenes = scenes
	_id = id
	_knows_losses = knows_losses


# Returns the JSON of each entity in view.
func look(eyes: _Eyes, own: Node, time: float) -> PackedStringArray:
	_cycle += 1
	var seen: Dictionary = _seen.get_or_add(_scenes.name, {})
	var missing := seen.duplicate()
	var found := PackedStringArray()
	var eye := eyes.eye
	var near := NEAR * _finder.reach()
	for entity in _finder.entities():
		if entity.node != own and entity.id != _id and entity.locate(time):
			missing.erase(entity.id)
			var distance := eye.distance_to(eye.clamp(entity.box.position, entity.box.end))
			if distance > eyes.sight:
				continue
			if eyes.space != null and (_cycle >= entity.next_look or distance < near):
				_cast(eyes, entity)
			if eyes.space == null or entity.is_in_view:
				seen[entity.id] = entity.box
				found.append(entity.json())
	gone = []
	for id: String in missing:
		if _knows_losses or eyes.sees(missing[id]):
			gone.append(id)
			seen.erase(id)
	return found


func _cast(eyes: _Eyes, entity: _Entity) -> void:
	entity.is_in_view = eyes.sees(entity.box)
	var cycles := CYCLES_IN_VIEW if entity.is_in_view else CYCLES_HIDDEN
	# The entities take turns, so that no cycle has to cast all rays.
	entity.next_look = _cycle + cycles - (_cycle + entity.id.hash()) % cycles
