// WA: A squared distance can overflow even 64 bits; compare each difference with D first.
#include <iostream>
#include <map>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

struct Gift {
  long long score, weight, c, r;
  bool loaded, delivered;
};

long long duration, range, now, c, r, vc, vr, carrots, cargo, score;
bool accelerated;
map<long long, long long> capByTopWeight;
map<string, Gift> gifts;

bool isNear(long long toC, long long toR) {
  return (toC - c) * (toC - c) + (toR - r) * (toR - r) <= range * range;
}

long long numberIn(const string& word) {
  long long value = word.empty() ? -1 : 0;
  for (char digit : word) {
    if (digit < '0' || digit > '9' || value > 1000000) return -1;
    value = value * 10 + digit - '0';
  }
  return value > 1000000 ? -1 : value;
}

bool perform(const string& line) {
  static istringstream words;
  words.clear();
  words.str(line);
  string action, argument, extra;
  if (!(words >> action >> argument) || words >> extra) return false;
  if (action == "LoadGift" || action == "DeliverGift") {
    if (!gifts.count(argument)) return false;
    Gift& gift = gifts[argument];
    if (action == "LoadGift") {
      if (gift.loaded || !isNear(0, 0)) return false;
      cargo += gift.weight;
      return gift.loaded = true;
    }
    if (!gift.loaded || gift.delivered || !isNear(gift.c, gift.r)) return false;
    cargo -= gift.weight;
    score += gift.score;
    return gift.delivered = true;
  }
  long long amount = numberIn(argument);
  if (action == "LoadCarrots") {
    carrots += amount;
    return amount >= 1 && isNear(0, 0);
  }
  if (action == "Float") {
    now += amount, c += vc * amount, r += vr * amount, accelerated = false;
    return amount >= 1 && now <= duration;
  }
  auto band = capByTopWeight.lower_bound(cargo + carrots);
  long long cap = band == capByTopWeight.end() ? 0 : band->second;
  if (amount < 0 || amount > cap || accelerated || carrots-- == 0) return false;
  if (action == "AccUp") vr += amount;
  else if (action == "AccDown") vr -= amount;
  else if (action == "AccRight") vc += amount;
  else if (action == "AccLeft") vc -= amount;
  else return false;
  return accelerated = true;
}

int main() {
  ios::sync_with_stdio(false);
  int bandCount, giftCount;
  cin >> duration >> range >> bandCount >> giftCount;
  for (long long top; bandCount-- && cin >> top;) cin >> capByTopWeight[top];
  for (string name; giftCount-- && cin >> name;) {
    Gift& gift = gifts[name];
    cin >> gift.score >> gift.weight >> gift.c >> gift.r;
  }
  string line, count, extra;
  getline(cin, line);
  vector<string> lines;
  while (getline(cin, line)) lines.push_back(line);
  while (!lines.empty() && lines.back().find_first_not_of(" \t") == string::npos) lines.pop_back();
  istringstream first(lines.empty() ? "" : lines[0]);
  size_t offence = 0;
  if (!(first >> count) || first >> extra || numberIn(count) + 1 != (long long)lines.size()) {
    offence = 1;
  }
  for (size_t at = 1; at < lines.size() && !offence; at++) {
    if (!perform(lines[at])) offence = at + 1;
  }
  if (offence) cout << "invalid " << offence << "\n";
  else cout << score << "\n";
}
