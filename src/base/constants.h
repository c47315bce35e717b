// Every tuned number of the solver, with its reason. Lengths are in cells, and times in seconds.
#ifndef CLEP_BASE_CONSTANTS_H
#define CLEP_BASE_CONSTANTS_H

// ---- The step

// Shares that are given "per frame" hold over a step of 1 / FRAME_RATE, and are scaled to any other.
#define FRAME_RATE 60
// A ripple two cells long must not turn through more than about a radian in a substep: g dt² stays below this.
#define MAX_FALL 0.3F
// How far a solid, or the water at its rms speed, may go between two pressure solves.
#define MAX_TRAVEL 14.0F
// Speed alone splits a frame into no more substeps than this, so that one wild call cannot stall the caller.
#define MAX_SUBSTEPS_FOR_SPEED 4
// Ideal water, which has no drag, has no calm blend or shore friction either. They fade in up to this drag.
#define FULL_DAMPING_DRAG 0.4F

// ---- Particles

// Particles keep this far from walls and solids, where the flow can still carry them off.
#define CLEARANCE 0.17F
// A particle that overshoots a wall comes back by a share of its overshoot, or all that hit the wall in one substep
// would end on one line. A graze does not count, or a film would never lie still.
#define REBOUND_SHARE 0.25F
#define REBOUND_GRAZE 0.5F
#define MAX_REBOUND 1.5F

// Particles are sorted again once their disorder, which is about how far they have travelled, reaches this. By then
// their cache misses cost as much as a sort.
#define MAX_DISORDER 24.0F
// The disorder of a substep in still water, and that of moving every particle to a new place.
#define DISORDER_PER_SUBSTEP 0.1F
#define DISORDER_OF_SHUFFLE 200
// A scattered batch of particles is tested against more solids. So travel counts once more for each so many of them.
#define SOLIDS_PER_DISORDER 96

// Two particles nearer than this share of their spacing at rest are a clump, and part to a little more than that.
#define CLUMP_DISTANCE 0.6F
#define CLUMP_OVERSHOOT 1.05F
// Clumps are broken only this far under the surface. Nearer, a particle that is pushed up has no pressure to stand on,
// and would fall back and be pushed up again for ever.
#define CLUMP_MIN_DEPTH 0.15F
// The `separation` method pushes apart particles that are nearer than this share of their spacing at rest.
#define SEPARATION_DISTANCE 0.8F

// The height of the pattern that breaks ties between places at one level, so that a row fills and empties evenly.
#define ELEVATION_DITHER 0.1F
// A cell whose 3 x 3 neighbourhood is fuller than this lies under the surface, and new particles do not go there.
#define SUBMERGED_FILL 0.75F

// ---- Transfers

// A face with less mass than this has been touched by no particle, and has no velocity.
#define MIN_MASS 1e-6F
// Added to each change of velocity. It keeps those that die away from becoming subnormal, which is slow on some
// processors.
#define SUBNORMAL_GUARD 1e-20F
// The `narrow-band` transfer uses FLIP within this many cells of the air.
#define NARROW_BAND_WIDTH 3

// Calm blend: the rate at which calm water blends in PIC, about all of it in a frame. Water is calm once nothing moves
// as fast as the shortest ripple, whose speed is about RIPPLE_SPEED √(g · cell).
#define CALM_BLEND_RATE 80.0F
#define RIPPLE_SPEED 0.5F

// ---- The surface

// The surface keeps this far from a cell's centre. The ghost-fluid condition divides by the distance.
#define MIN_WET_DEPTH 0.01F
// A cell with an untouched face counts as no denser than this, which makes it air: that face has nothing to project.
#define UNTOUCHED_DENSITY 0.45F
// A cell with a rest density under this is mostly solid, and holds too few particles to judge by. Its neighbours count
// too, each by this weight for every unit that it falls short.
#define MOSTLY_SOLID 0.8F
#define NEIGHBOUR_WEIGHT 0.5F
// No hole opens under more pressure than that of this depth, which the surface does not fall in one substep, plus this
// share of the flow's dynamic pressure, plus a floor for water that is weightless and still.
#define HOLE_DEPTH 12.0F
#define HOLE_DYNAMIC_SHARE 0.1F
#define HOLE_MIN_PRESSURE 1e-3F
// A crevice between two surfaces may hold no particles at all, and still be under water. In a cell with a rest density
// under this, no hole opens under more than this share of that pressure.
#define CREVICE_DENSITY 0.6F
#define CREVICE_HOLE_SHARE 0.06F
// A centre lies about this far inside a solid for each unit by which its rest density falls short of one half.
#define INSET_PER_SHORTFALL 2.0F
// The guess at the pressure is cut off at these multiples of the tank's hydrostatic and the flow's dynamic pressure,
// which only the spikes of a squeezed pocket pass.
#define GUESS_HYDROSTATIC_LIMIT 3
#define GUESS_DYNAMIC_LIMIT 2
// An outflow under this share of a substep's fall is noise, and neither parts water from a solid nor joins it.
#define SEPARATION_HYSTERESIS 0.02F

// ---- Extension and advection

// A diagonal neighbour's weight in extending the velocity: enough to reach round a corner, and too little to blur.
#define DIAGONAL_WEIGHT 0.1F
// Water is weightless while g · the longest side is under this share of the square of its rms speed. That speed is ten
// times what a fall across the tank gives, so water under any ordinary gravity never is.
#define WEIGHTLESS_SHARE 0.005F
// The flow is a snapshot, while fast water takes its pattern along. So a velocity sampled ahead on a path differs from
// that at the path's start by at most this share of the speed.
#define MAX_PATH_BEND 0.25F
// Bounds the cost of tracing the fastest faces.
#define MAX_ADVECTION_SUBSTEPS 64

// ---- Films

// Film pressure: a film's depth, in cells, is about this many times the density of the cells that it lies in. It is
// counted up to the density at which a cell is wet, and has a pressure of its own.
#define FILM_DEPTH_PER_DENSITY 2.0F
#define MAX_FILM_DENSITY 0.5F
// And it is counted from about the density that one particle alone gives a cell by a wall, which is this over the
// particles to a cell. Drops that lie apart would else feel their own density, and drive themselves along for ever.
#define LONE_DROP_DENSITY 0.3F
// Shore friction: Coulomb's coefficient for a film and for the rim of a pool. Half as much lets a puddle run on a film
// for ever, and three times as much holds films on a slope.
#define SHORE_FRICTION 0.01F
// Its part that grows as the square of the speed, for each cell travelled. It takes back the energy that the extension
// gives a thin sheet, whose skin weighs as much as the water that drags it along.
#define SHORE_ROUGHNESS 0.03F
#define MAX_ROUGHNESS_LOSS 0.5F // of the speed, in one substep
// Film pressure and shore friction are at full strength where walls and solids take this share of a cell's kernel, as
// they do beside a wall.
#define SHORE_SHARE 0.2F

// ---- Pressure

// A face less open than this is closed. Slivers would make the equation ill-conditioned.
#define MIN_OPEN 0.04F
// A face less open than this moves partly with its solid, since the pressure has little hold on so little water.
#define FREE_SLIP_OPEN 0.25F
// A face that is closed, or nearly, and whose wet cells have a rest density under this, lies inside a solid, and takes
// its velocity from the water outside. The first is that of a cell whose centre lies on the solid's surface.
// Near a wall or a fixed solid, an open wedge has as little, and its closed faces must stop the water. There the second
// holds, a little over the 0.19 of a cell whose side lies on the surface.
#define BURIED_REST_DENSITY 0.5F
#define BURIED_REST_DENSITY_FIXED 0.3F
// Solids yield a little, by this much over the tank's longest side, so that a sealed pocket has a solution even when
// it is squeezed. It acts on the change of pressure alone, and so takes nothing from water at rest.
#define SOLID_COMPLIANCE 0.03F
// Speed limit: water squeezed through a crack would leave at any speed. It is held to these multiples of √(g · the
// longest side) and of the fastest solid's speed, which nothing else comes near.
#define SPEED_LIMIT_FALL 2
#define SPEED_LIMIT_SOLID 3

// Two Jacobi sweeps with these weights damp the rough three quarters of the spectrum most evenly (Chebyshev).
#define JACOBI_WEIGHT_LOW 0.5617F
#define JACOBI_WEIGHT_HIGH 1.3895F
// The centre of a coarse cell lies deeper than those of its upper children, which puts this resistance in series with
// their way to the air.
#define COARSE_SURFACE_RESISTANCE 0.1F
// The share of the fill-in that MIC moves to the diagonal, and the least share of the diagonal that it may leave
// (Bridson 2015).
#define MIC_MODIFICATION 0.97F
#define MIC_SAFETY 0.25F

// ---- Drift of the volume

// The share of the error in density that the density projection takes out per frame; more would overshoot.
#define DENSITY_GAIN 0.5F
// The largest error that counts, and the farthest that a particle is shifted in a substep. They keep a heap of
// particles from bursting.
#define MAX_DENSITY_ERROR 2.0F
#define MAX_SHIFT 2.0F
// The `separation` method asks this share of a cell's excess to leave per frame. An excess up to SEPARATION_NOISE is
// the noise of having few particles to a cell.
#define SEPARATION_STIFFNESS 0.1F
#define SEPARATION_NOISE 0.15F
// The `reseed` method leaves a cell alone whose density is within this of its rest density.
#define RESEED_SLACK 0.1F

// While a cell is crowded by more than this, sealed regions are looked for once in so many substeps, since that takes a
// pass over all the water; and in every substep once there is one.
#define SEALED_CROWDING 0.02F
#define SEALED_INTERVAL 16
// Water that goes farther than this in a substep crowds by itself, and is not searched.
#define SEALED_TRAVEL 0.5F

// ---- Solids

// A particle this near a surface counts as inside it, so that rounding never leaves its side in doubt.
#define SKIN 2e-3F
// Coulomb's coefficient, between a body and anything but the pendulum: about that of wood on wood.
#define FRICTION 0.5F

// ---- The outline

// In particle spacings: the radius of a round kernel, and of the neighbourhood that shapes an anisotropic one.
#define OUTLINE_RADIUS 2.5F
#define OUTLINE_NEIGHBOURHOOD 4.5F
// The share of the way to its neighbours' mean that an anisotropic kernel moves.
#define OUTLINE_SMOOTHING 0.9F
// The most that its long axis may be of its short one.
#define OUTLINE_MAX_STRETCH 4.0F
// With less weight of neighbours than this, a particle is spray and stays round.
#define OUTLINE_MIN_NEIGHBOURS 3.0F
// A kernel is shaped fully where its neighbourhood is this full or less, and not at all inside the water: shaped by
// the chance clumps there, it would leave holes.
#define OUTLINE_FULL_AT_SURFACE 0.75F
#define OUTLINE_FULL_INSIDE 0.95F
// A square as wide as a round kernel that is less full than this may have a surface in it. Chance seldom leaves one
// under water so empty.
#define OUTLINE_FULL_BIN 0.68F

// ---- Shapes

// In contacts a sharp corner is a disc of this radius just inside it. The disc's centre then stays outside whatever
// the corner rests on, where the way out is never in doubt.
#define CORNER_RADIUS 0.1F
// An outline's corners are this far apart at least, unless it turns by more than 30 degrees there.
#define CORNER_SPACING 0.75F
#define SHARP_COSINE 0.866F
// Each corner costs a search of the outline, so one with more points than this has them spaced to about so many.
#define MAX_CORNERS 2048
// A path that comes this near a box has hit it.
#define RAY_GRAZE 1e-3F

// ---- Solids on the grid

// How far outside the surface a cell's anchor is put.
#define ANCHOR_GAP 0.02F
// Two centres whose normals agree this well face the same side of the solid; opposed as well, its two sides.
#define SAME_SIDE 0.9F
// Beside a wall or a fixed solid, a gap narrower than this is closed. A corner that touches them between two faces
// would else leave a way that the flow takes and particles cannot. For a loose body, whose force would jump as faces
// close, it is only the film under a flat side: sliding out of that would take all the water's inertia.
#define FIXED_PINCH 0.7F
#define BODY_PINCH 0.4F
// A side is flat against another if it leaves it by less than this in a cell.
#define FLAT_SLOPE 0.2F
// A face lies among a particle's nine cells if the centres on its two sides are this near.
#define SHELTER_REACH 1.5F
// Particles keep less far from a free body, so that they can follow the flow into the crevices among such bodies.
#define BODY_CLEARANCE 0.04F
// How far a particle is moved to get it out of a solid that has squeezed it, or landed on it. If that is not enough,
// it is displaced.
#define SQUEEZED_ESCAPE 8.0F
#define LANDED_ESCAPE 0.5F
// How far along a crevice the water that a squeezed particle belongs to is looked for.
#define LONGEST_CREVICE 128
// Particles are held up at a leak if a cell this near a contact is crowded by so much, and its flow comes to the air
// within so many cells, with the loss of this much head. Still water loses none on its way up to the surface.
#define LEAK_REACH 1.5F
#define LEAK_CROWDING 0.1F
#define LONGEST_LEAK 6
#define LEAK_HEAD 2.0F

// ---- Free bodies

// The grid sees a speck as about half a cell. So a free body is weighed as if it had at least this area, and this
// square of its radius of gyration.
#define LEAST_AREA 0.5F
#define LEAST_GYRATION 0.25F
// Seconds in which the pressure in a contact's film follows that at its mouth.
#define SEEPAGE_TIME 0.1F
// What holds a body in the pressure solve still gives by this share of the body's own mobility, which keeps the
// mobility positive however many things hold it.
#define HOLD_COMPLIANCE 1e-3F
// A contact that slides faster than this many cells a second does not hold its body along the surface. The sweeps may
// end with its friction short of the limit, and the water would then be driven as by a piston.
#define STICKING_SPEED 0.3F
// Contacts are found again whenever a body has moved this many cells, or less among thin outlines: a corner that
// crossed the middle of a wall would be drawn on through it. Contacts are also straight, so a turn must not take a path
// this far off its line; a hand, which presses hard, gets less.
#define LONGEST_SLICE 3.0F
#define SHORTEST_SLICE 0.75F
#define SLICE_SWERVE 0.3F
#define HELD_SWERVE 0.015F
// The share of an overlap that is undone in 1/60 s.
#define OVERLAP_GAIN 0.5F
// No body is given more than this multiple of the speed of whatever could drive it, nor more than so many cells a
// second.
#define BODY_SPEED_LIMIT 2.0F
#define FASTEST_BODY 1e7F
// Cells of water that a body's spin drags along, for each wet cell that it cuts.
#define CLINGING_DEPTH 2.0F

// ---- Contacts

// Contacts are listed from this far apart, and farther by as much as the two may close.
#define CONTACT_MARGIN 0.2F
// A corner inside an outline finds its way out from this deep.
#define DEEPEST_CORNER 8.0F
// No water passes through an outline, so a bow that touched an upright wall would dam the air under it, and the boat
// would be pinned to the floor. It keeps this far off: clear of the last cells' centres.
#define OUTLINE_STANDOFF 0.7F
// A fixed solid that is this deep in the pendulum was put there.
#define PUT_THERE 1.5F
// Two free bodies lie through each other if they overlap by this much, which is more than the tip of a sharp corner
// does at rest. Their contacts get so many seconds to part them by the shortest way, enough for an overlap of 7 cells.
#define TANGLE_DEPTH 0.25F
#define TANGLE_PATIENCE 0.5F
// An island's sweeps end once none changes a movement by more than this many cells, plus this share of the fastest
// movement in it.
#define IMPULSE_TOLERANCE 2e-4F
#define IMPULSE_SHARE 0.005F
// An overlap this small is left alone, so that what rests stays in touch; and no more than so much is undone at once.
#define CONTACT_SLOP 0.01F
#define MAX_OVERLAP_UNDONE 0.5F
// Or else once they have made so many visits to contacts, within these numbers of sweeps. A stack gets all that it
// needs at once, and a great heap converges over several substeps, from its last impulses.
#define MAX_VISITS 1200
#define MIN_SWEEPS 4
#define MAX_SWEEPS 100

// ---- Grips and the pendulum

// The anchor closes on its target in about this time, at no more than so many longest sides of the tank a second.
#define GRIP_LAG (1.0F / 30)
#define GRIP_SPEED 2.5F
// A hand at rest can accelerate its body, with as much water, by so many gravities and so many longest sides a second
// squared. It grows stronger only as it makes way, so a blocked hand leans on its body and does not crush it.
#define GRIP_GRAVITIES 3.0F
#define GRIP_SIDES 2.0F
#define GRIP_GAIN 60.0F
// The hinge's friction, as a multiple of the drag; more for each (rad/s)², which keeps a flung box from looping round
// its pin; and a limit on its spin.
#define HINGE_DRAG 2.0F
#define WINDAGE 0.15F
#define MAX_SPIN 12.0F
// The spin with which a hinge topples its box.
#define TOPPLING_SPIN 0.5F
// The share of its speed that the box gets back from a knock, which is any faster than a fall of so many seconds.
#define BOUNCE 0.35F
#define KNOCK 0.05F

// ---- Resizing

// Stretched further than this, particles would lie in rows too far apart for the density projection to mend.
#define MAX_RESIZE_STRETCH 4.0F
// In resampling, all places where the old water was denser than this are equally good, and the lower go first.
#define RESAMPLE_FULL_DENSITY 0.7F

#endif
