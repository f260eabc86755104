//! Equipment, levels and skills parse from English and from Spanish.

use kata_games::zombie::{Equipment, EquipmentError, Level, LevelError, Skill, SkillError};
use rstest::rstest;

/// The word as it is, in capitals, and padded.
fn typings(word: &str) -> [String; 3] {
    [word.to_owned(), word.to_uppercase(), format!(" \t{word}\n")]
}

#[rstest]
#[case(
    Equipment::BaseballBat,
    &["baseball bat", "bate de béisbol", "bate de be\u{301}isbol", "bate de beisbol"]
)]
#[case(Equipment::FryingPan, &["frying pan", "sartén", "sarte\u{301}n", "sarten"])]
#[case(Equipment::Katana, &["katana"])]
#[case(Equipment::Pistol, &["pistol", "pistola"])]
#[case(Equipment::BottledWater, &["bottled water", "agua embotellada"])]
#[case(Equipment::Molotov, &["Molotov", "molotov"])]
fn a_piece_parses_from_either_language(#[case] piece: Equipment, #[case] words: &[&str]) {
    for text in words.iter().copied().flat_map(typings) {
        assert_eq!(text.parse(), Ok(piece.clone()), "{text:?}");
    }
}

#[rstest]
#[case(Level::Blue, ["blue", "azul"])]
#[case(Level::Yellow, ["yellow", "amarillo"])]
#[case(Level::Orange, ["orange", "naranja"])]
#[case(Level::Red, ["red", "rojo"])]
fn a_level_parses_from_either_language(#[case] level: Level, #[case] words: [&str; 2]) {
    for text in words.into_iter().flat_map(typings) {
        assert_eq!(text.parse(), Ok(level), "{text:?}");
    }
}

#[rstest]
fn an_unknown_piece_is_refused_with_the_known_ones(
    #[values("", "bat", "katanas", "bottléd water", "a\nb")] text: &str,
) {
    let reason = text.parse::<Equipment>().unwrap_err();

    assert_eq!(reason, EquipmentError::Unknown(text.to_owned()));
    assert_eq!(
        reason.to_string(),
        format!(
            "{text:?} is not a piece of equipment: the known ones are \
             baseball bat (bate de béisbol), frying pan (sartén), katana (katana), \
             pistol (pistola), bottled water (agua embotellada), Molotov (molotov)"
        )
    );
}

#[test]
fn an_unknown_level_is_refused_with_the_known_ones() {
    let reason = "verde".parse::<Level>().unwrap_err();

    assert_eq!(reason, LevelError::Unknown("verde".to_owned()));
    assert_eq!(
        reason.to_string(),
        "\"verde\" is not a level: the known ones are \
         Blue (azul), Yellow (amarillo), Orange (naranja), Red (rojo)"
    );
}

#[rstest]
#[case(Skill::ExtraAction, &["+1 Action", "+1 acción", "+1 accio\u{301}n", "+1 accion"])]
#[case(Skill::ExtraRangedDie, &["+1 Die Ranged", "+1 dado a distancia"])]
#[case(Skill::ExtraMeleeDie, &["+1 Die Melee", "+1 dado cuerpo a cuerpo"])]
#[case(Skill::FreeMove, &["+1 Free Move Action", "+1 acción de movimiento gratuita"])]
#[case(Skill::Hoard, &["Hoard", "acaparar"])]
#[case(Skill::Sniper, &["Sniper", "francotirador"])]
#[case(Skill::Tough, &["Tough", "resistente"])]
fn a_skill_prints_in_english_and_parses_from_either_language(
    #[case] skill: Skill,
    #[case] words: &[&str],
) {
    assert_eq!(skill.to_string(), words[0]);
    for text in words.iter().copied().flat_map(typings) {
        assert_eq!(text.parse(), Ok(skill), "{text:?}");
    }
}

#[test]
fn an_unknown_skill_is_refused_with_the_known_ones() {
    let reason = "Hóard".parse::<Skill>().unwrap_err();

    assert_eq!(reason, SkillError::Unknown("Hóard".to_owned()));
    assert_eq!(
        reason.to_string(),
        "\"Hóard\" is not a skill: the known ones are +1 Action (+1 acción), \
         +1 Die Ranged (+1 dado a distancia), +1 Die Melee (+1 dado cuerpo a cuerpo), \
         +1 Free Move Action (+1 acción de movimiento gratuita), Hoard (acaparar), \
         Sniper (francotirador), Tough (resistente)"
    );
}
