#pragma once

namespace coverdisc::risk {

/// Keeps the highest-scoring of the candidates offered to it; the first, on a tie.
template <class Candidate>
class Best {
public:
    void offer(const Candidate& candidate, double score) {
        if (!found_ || score > score_) {
            best_ = candidate;
            score_ = score;
            found_ = true;
        }
    }

    bool found() const { return found_; }
    const Candidate& get() const { return best_; }
    double score() const { return score_; }

private:
    Candidate best_{};
    double score_ = 0;
    bool found_ = false;
};

} // namespace coverdisc::risk
