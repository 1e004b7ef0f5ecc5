(** What the checkers need to know of a board: a list of its steps, and of the hops onto a cell.
    Either list may hold too much, but is proved to miss nothing. *)

From Pagoda Require Export Balance.

(** * Boards that are part of a lattice *)

Record lattice_of (B : board) := {
  dimension : nat;
  steps : list cell;
  may_turn : bool;
  has_dimension : forall c, on_board B c = true -> length c = dimension;
  step_listed : forall a b, length a = dimension -> length b = dimension ->
    step B a b = true -> In (diff b a) steps;
  goes_straight : may_turn = false -> forall a b c, straight B a b c = true -> diff b a = diff c b
}.
Arguments dimension {B}.
Arguments steps {B}.
Arguments may_turn {B}.
Arguments has_dimension {B}.
Arguments step_listed {B}.
Arguments goes_straight {B}.

Definition grid_lattice n is_step (listing : list cell)
    (Hlisting : forall s, length s = n -> is_step s = true -> In s listing) :
  lattice_of (grid n is_step).
Proof.
  refine {| dimension := n; steps := listing; may_turn := false |}.
  - abstract (intros c; apply Nat.eqb_eq).
  - abstract (intros a b Ha Hb; apply Hlisting; rewrite length_diff; congruence).
  - abstract (intros _ a b c; apply same_iff).
Defined.

Definition listed_lattice n listing : lattice_of (lattice n listing) :=
  grid_lattice n _ listing (fun s _ => proj1 (among_iff listing s)).

Fixpoint units (n : nat) : list cell :=
  match n with
  | O => []
  | S n => (1 :: origin n) :: (-1 :: origin n) :: map (cons 0) (units n)
  end.

Lemma taxicab_zero c : taxicab c = 0 -> c = origin (length c).
Proof.
  unfold origin.
  induction c as [|x c IH]; simpl; intros Hzero; trivial.
  pose proof (taxicab_nonneg c).
  f_equal; [|apply IH]; lia.
Qed.

Lemma in_units n s : length s = n -> (taxicab s =? 1) = true -> In s (units n).
Proof.
  intros <-.
  induction s as [|x s IH]; simpl; intros Hunit; [easy|].
  pose proof (taxicab_nonneg s).
  assert (x = 0 \/ (x = 1 \/ x = -1) /\ taxicab s = 0) as [->|[Hx Hzero%taxicab_zero]] by lia.
  - auto using in_map.
  - rewrite <- Hzero.
    destruct Hx as [-> | ->]; auto.
Qed.

Definition orthogonal_lattice n : lattice_of (orthogonal n) := grid_lattice n _ _ (in_units n).

Lemma diff_origin s : diff s (origin (length s)) = s.
Proof. induction s; simpl; f_equal; [lia|trivial]. Qed.

Lemma in_king_steps n s : length s = n -> (chebyshev s =? 1) = true -> In s (cube (origin n) 1).
Proof.
  intros <- Hunit.
  apply in_cube.
  - symmetry.
    apply repeat_length.
  - rewrite diff_origin.
    lia.
Qed.

Definition diagonal_lattice n : lattice_of (diagonal n) := grid_lattice n _ _ (in_king_steps n).

Definition hexagonal_lattice : lattice_of hexagonal.
Proof.
  refine {| dimension := 2; steps := units 2; may_turn := true |}.
  - exact (has_dimension (orthogonal_lattice 2)).
  - intros a b Ha Hb [Hstep _]%andb_prop.
    exact (step_listed (orthogonal_lattice 2) a b Ha Hb Hstep).
  - discriminate.
Defined.

Definition within_lattice {B} (shape : lattice_of B) area : lattice_of (within B area).
Proof.
  refine (Build_lattice_of (within B area) (dimension shape) (steps shape) (may_turn shape) _
            (step_listed shape) (goes_straight shape)).
  intros c [Hon _]%andb_prop.
  now apply has_dimension.
Defined.

(** * Regions *)

(** Proves a linear fact about every cell of a known length. *)
Ltac by_coordinates :=
  let c := fresh "c" in
  let Hlength := fresh in
  intros c Hlength;
  repeat (destruct c as [|? c]; try discriminate Hlength);
  cbv - [Z.add Z.sub Z.mul Z.opp Z.abs Z.max Z.min Z.b2z Z.ltb Z.leb Z.eqb Z.geb Z.gtb andb orb
    negb];
  lia.

Theorem given_army B R (A : region) army G :
  forallb A army = true -> unreachable B R A G -> unreachable B R (among army) G.
Proof.
  intros Hpart Hunreachable (part & [Hdistinct Hinside] & Hwins).
  apply Hunreachable.
  exists part.
  split; [split|]; trivial.
  intros c [Hon Hamong]%Hinside.
  split; trivial.
  apply existsb_exists in Hamong as (peg & Hpeg & ->%same_iff).
  now apply (proj1 (forallb_forall A army)).
Qed.

Theorem smaller_region {B} (shape : lattice_of B) R (A A' : region) G :
  (forall c, length c = dimension shape -> on_board B c = true -> A c = true -> A' c = true) ->
  unreachable B R A' G -> unreachable B R A G.
Proof.
  intros Hpart Hunreachable (army & [Hdistinct Hinside] & Hwins).
  apply Hunreachable.
  exists army.
  split; [split|]; trivial.
  intros c [Hon Hregion]%Hinside.
  auto using has_dimension.
Qed.

(** * The hops onto a cell *)

Record hops_of (B : board) := {
  candidates : rules -> cell -> list hop;
  hop_listed : forall R h, is_hop B R h = true -> In h (candidates R (onto h))
}.
Arguments candidates {B}.
Arguments hop_listed {B}.

Definition hops_onto {B} (lister : hops_of B) (R : rules) (cells : list cell) : list hop :=
  flat_map (fun c => filter (is_hop B R) (candidates lister R c)) cells.

Lemma in_hops_onto {B} (lister : hops_of B) R cells h :
  is_hop B R h = true -> In (onto h) cells -> In h (hops_onto lister R cells).
Proof.
  intros Hhop Hin.
  apply in_flat_map.
  exists (onto h).
  rewrite filter_In.
  auto using hop_listed.
Qed.

Definition two_steps_back (before : cell -> list cell) (c : cell) : list hop :=
  flat_map (fun b => map (fun a => Hop a b c) (before b)) (before c).

Lemma in_two_steps_back before a b c :
  In a (before b) -> In b (before c) -> In (Hop a b c) (two_steps_back before c).
Proof.
  intros Ha Hb.
  apply in_flat_map.
  exists b.
  split; trivial.
  now apply (in_map (fun a => Hop a b c)).
Qed.

Section LatticeHops.
  Context {B} (shape : lattice_of B).

  Definition lattice_candidates (R : rules) (c : cell) : list hop :=
    if may_turn shape || sideways R
    then two_steps_back (fun b => map (diff b) (steps shape)) c
    else map (fun s => let b := diff c s in Hop (diff b s) b c) (steps shape).

  Lemma step_back a b : on_board B a = true -> on_board B b = true -> step B a b = true ->
    diff b (diff b a) = a /\ In (diff b a) (steps shape).
  Proof.
    intros Ha%(has_dimension shape) Hb%(has_dimension shape) Hstep.
    split; [apply diff_diff; congruence|now apply step_listed].
  Qed.

  Lemma lattice_hop_listed R h : is_hop B R h = true -> In h (lattice_candidates R (onto h)).
  Proof.
    destruct h as [a b c].
    intros Hhop.
    destruct (hop_parts _ _ _ _ _ Hhop) as (Ha & Hb & Hc & Hab & Hbc).
    destruct (step_back a b Ha Hb Hab) as [Hfrom Hfirst].
    destruct (step_back b c Hb Hc Hbc) as [Hover Hsecond].
    unfold lattice_candidates.
    destruct (may_turn shape || sideways R) eqn:Hturns; simpl.
    - apply in_two_steps_back; apply in_map_iff; eauto.
    - assert (Hequal : diff b a = diff c b).
      { apply orb_false_elim in Hturns as [Hboard Hrules].
        simpl in Hhop.
        rewrite Hrules in Hhop.
        split_checks.
        now apply (goes_straight shape). }
      apply in_map_iff.
      exists (diff c b).
      split; trivial.
      now rewrite Hover, <- Hequal, Hfrom.
  Qed.

  Definition lattice_hops : hops_of B := {| hop_listed := lattice_hop_listed |}.
End LatticeHops.

Section EdgeHops.
  Context (B : board) (edges : list (list cell)).
  Hypothesis Hedges : forall a b, step B a b = listed [a; b] edges.

  Definition ends_of_edges (c : cell) : list cell :=
    filter (fun x => negb (same x c)) (concat (filter (fun edge => among edge c) edges)).

  Lemma in_ends_of_edges a b :
    step B a b = true -> negb (same a b) = true -> In a (ends_of_edges b).
  Proof.
    rewrite Hedges.
    intros (edge & Hin & Hequal%orb_prop)%existsb_exists Hother.
    rewrite !(equal_by_spec same same_iff) in Hequal.
    apply filter_In.
    split; trivial.
    apply in_concat.
    exists edge.
    rewrite filter_In, among_iff.
    destruct Hequal as [<- | <-]; simpl; auto.
  Qed.

  Lemma edge_hop_listed R h : is_hop B R h = true -> In h (two_steps_back ends_of_edges (onto h)).
  Proof.
    destruct h as [a b c].
    simpl.
    intros Hhop.
    split_checks.
    auto using in_two_steps_back, in_ends_of_edges.
  Qed.

  Definition edge_hops : hops_of B :=
    {| candidates _ := two_steps_back ends_of_edges; hop_listed := edge_hop_listed |}.
End EdgeHops.

Definition graph_hops cells edges := edge_hops (graph cells edges) edges (fun _ _ => eq_refl).
Definition surface_hops cells edges lines :=
  edge_hops (surface cells edges lines) edges (fun _ _ => eq_refl).
