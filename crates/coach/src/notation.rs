//! The engine's values in JSON, for `#[serde(with)]`.

#[derive(serde::Deserialize)]
struct Named(#[serde(with = "square")] outflank_engine::reversi::Square);

/// As `"f5"`.
pub mod square {
    use outflank_engine::reversi::Square;
    use serde::{Deserialize, Deserializer, Serializer, de};

    pub fn serialize<S: Serializer>(square: &Square, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(square.name())
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Square, D::Error> {
        // The engine's own error would link its English into a page's module.
        String::deserialize(from)?.parse().map_err(|_| de::Error::custom("not a square"))
    }
}

/// As `"f5"` or `null`.
pub(crate) mod maybe_square {
    use outflank_engine::reversi::Square;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::Named;

    pub(crate) fn serialize<S: Serializer>(
        square: &Option<Square>,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        square.map(Square::name).serialize(to)
    }

    pub(crate) fn deserialize<'a, D: Deserializer<'a>>(
        from: D,
    ) -> Result<Option<Square>, D::Error> {
        Ok(Option::deserialize(from)?.map(|Named(square)| square))
    }
}

/// A set or a line, as `["f5", "d6"]`.
pub mod squares {
    use outflank_engine::reversi::Square;
    use serde::{Deserialize, Deserializer, Serializer};

    use super::Named;

    pub fn serialize<S: Serializer>(
        squares: &(impl IntoIterator<Item = Square> + Clone),
        to: S,
    ) -> Result<S::Ok, S::Error> {
        to.collect_seq(squares.clone().into_iter().map(Square::name))
    }

    pub fn deserialize<'a, D: Deserializer<'a>, T: FromIterator<Square>>(
        from: D,
    ) -> Result<T, D::Error> {
        Ok(Vec::deserialize(from)?.into_iter().map(|Named(square)| square).collect())
    }
}

/// As 64 of `X`, `O` and `-`, then the side to move. OBF's space and semicolon are allowed.
pub mod position {
    use outflank_engine::reversi::Position;
    use outflank_games::reversi::{read_position, write_position};
    use serde::{Deserialize, Deserializer, Serializer, de};

    pub fn serialize<S: Serializer>(position: &Position, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&write_position(position))
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Position, D::Error> {
        read_position(&String::deserialize(from)?.replace([' ', ';'], "")).ok_or_else(|| {
            de::Error::custom("a position is 64 of X, O and -, then X or O for the side to move")
        })
    }
}
