package dev.iv4xr.labsim.game;

import dev.iv4xr.engine.world.Mesh;
import dev.iv4xr.engine.world.Vec3;
import dev.iv4xr.labrecruits.LabConstants;
import dev.iv4xr.labrecruits.LabObject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Decides by ray casts which objects and mesh vertices an agent sees. */
final class SimVisibility {
    /** No object's box reaches further than this from its centre, or moves further as a door swings. */
    private static final double MAX_OBJECT_EXTENT = 2;

    /**
     * Rays hit a body at this fraction of its size, which is PhysX's default for a character controller. It matches the
     * game's source, which says that a button underfoot is visible but would not be if its ray began 0.2 higher.
     */
    private static final double BODY_SCALE = 0.8;

    private static final double RADIUS = BODY_SCALE * LabConstants.RADIUS;
    private static final double BODY_BOTTOM = (1 - BODY_SCALE) * LabConstants.HEIGHT / 2;
    private static final double BODY_TOP = LabConstants.HEIGHT - BODY_BOTTOM;

    private final SimScene scene;
    private final double range;
    private final List<SimObject> byX;
    private final double[] xs;

    SimVisibility(SimScene scene, double range) {
        this.scene = scene;
        this.range = range;
        byX = scene.staticObjects.stream()
                .sorted(Comparator.comparingDouble(SimVisibility::homeX))
                .toList();
        xs = byX.stream().mapToDouble(SimVisibility::homeX).toArray();
    }

    private static double homeX(SimObject simObject) {
        return simObject.collider().centre().x();
    }

    List<LabObject> visibleObjects(SimPlayer observer) {
        Vec3 eye = eye(observer);
        List<LabObject> objects = new ArrayList<>();
        for (int i = firstFrom(eye.x() - range - MAX_OBJECT_EXTENT);
                i < xs.length && xs[i] <= eye.x() + range + MAX_OBJECT_EXTENT;
                i++) {
            if (sees(observer, eye, byX.get(i))) {
                objects.add(byX.get(i).snapshot());
            }
        }
        for (SimObject simObject : scene.movingObjects) {
            if (!simObject.equals(observer) && sees(observer, eye, simObject)) {
                objects.add(simObject.snapshot());
            }
        }
        return objects;
    }

    private int firstFrom(double x) {
        int found = Arrays.binarySearch(xs, x);
        return found < 0 ? -found - 1 : found;
    }

    private static Vec3 eye(SimPlayer observer) {
        return observer.feet().plus(0, LabConstants.EYE_HEIGHT, 0);
    }

    /** An object is visible if a ray from it to the eye hits the observer's body before anything else. */
    private boolean sees(SimPlayer observer, Vec3 eye, SimObject simObject) {
        if (simObject.collider().distanceTo(eye) > range) {
            return false;
        }
        Vec3 from = simObject.sightPoint();
        Vec3 feet = observer.feet();
        double axisY = Math.max(feet.y() + BODY_BOTTOM + RADIUS, Math.min(feet.y() + BODY_TOP - RADIUS, from.y()));
        if (from.distanceTo(new Vec3(feet.x(), axisY, feet.z())) < RADIUS) {
            return false;
        }
        // This is the fraction of the ray inside the body, which it enters by the side, the head or the feet.
        double rise = from.y() - eye.y();
        double inside = Math.min(
                RADIUS / from.flatDistanceTo(eye),
                (rise > 0 ? BODY_TOP - LabConstants.EYE_HEIGHT : LabConstants.EYE_HEIGHT - BODY_BOTTOM)
                        / Math.abs(rise));
        return scene.collisions.canSeeObject(
                from, eye.plus(from.minus(eye).times(Math.min(1, inside))), observer.collider());
    }

    int[] visibleVertices(SimPlayer observer, Mesh mesh) {
        Vec3 eye = eye(observer);
        return IntStream.range(0, mesh.vertices().size())
                .filter(i -> {
                    Vec3 vertex = mesh.vertices().get(i);
                    Vec3 above = vertex.plus(0, 0.01, 0);
                    return above.distanceTo(eye) < range
                            && scene.collisions.canSeePoint(eye, above)
                            && scene.screens.stream()
                                    .noneMatch(screen -> screen.collider().distanceTo(vertex) == 0);
                })
                .toArray();
    }
}
