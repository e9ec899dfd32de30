extends Node3D

var events := ""
var has_hand := false
var pinches := false

var _xr: OpenXRInterface

@onready var _hand: XRController3D = $Origin/Hand


func _ready() -> void:
	_xr = XRServer.find_interface("OpenXR")
	if not (_xr is OpenXRInterface and _xr.is_initialized()):
		get_tree().quit(1)
		return
	get_viewport().use_xr = true
	_xr.foveation_level = 2
	var opaque := XRInterface.XR_ENV_BLEND_MODE_OPAQUE
	assert(get_node(".")._xr.set_environment_blend_mode(opaque))
	assert(XRServer.find_interface("OpenXR").get_supported_environment_blend_modes().size() == 2)
	_xr.set_cpu_level(OpenXRInterface.PERF_SETTINGS_LEVEL_BOOST)
	_xr.session_begun.connect(_note.bind("begun"))
	_xr.session_visible.connect(_note.bind("visible"))
	_xr.session_focussed.connect(_note.bind("focussed"))
	_xr.session_stopping.connect(_note.bind("stopping"))
	_xr.pose_recentered.connect(_note.bind("recentered"))
	_hand.button_pressed.connect(_click.bind(true))
	_hand.button_released.connect(_click.bind(false))
	$Bell.area_entered.connect(_ring)


func _process(delta: float) -> void:
	$Origin.position.z -= _hand.get_vector2("walk").y * delta
	has_hand = _hand.get_has_tracking_data()
	var mallet: RigidBody3D = find_child("Mallet", true, false)
	if _hand.get_float("take") < 0.5:
		mallet.drop(self)
	elif mallet.global_position.distance_to(_hand.global_position) < 0.1:
		mallet.pick_up(_hand)
	var joints := XRServer.get_tracker("/user/hand_tracker/right") as XRHandTracker
	if joints != null and joints.has_tracking_data:
		var thumb := joints.get_hand_joint_transform(XRHandTracker.HAND_JOINT_THUMB_TIP)
		var index := joints.get_hand_joint_transform(XRHandTracker.HAND_JOINT_INDEX_FINGER_TIP)
		pinches = thumb.origin.distance_to(index.origin) < 0.01


func _note(event: String) -> void:
	events += event + " "


func _ring(_area: Area3D) -> void:
	$Bell/Dome.material_override.albedo_color = Color.RED
	_hand.trigger_haptic_pulse("haptic", 0, 1, 0.1, 0)


func _click(_action: String, is_down: bool) -> void:
	var uv: Vector2 = $Board.intersects_ray(_hand.global_position, -_hand.global_basis.z)
	var event := InputEventMouseButton.new()
	event.button_index = MOUSE_BUTTON_LEFT
	event.pressed = is_down
	event.position = uv * Vector2($Page.size)
	$Page.push_input(event)
